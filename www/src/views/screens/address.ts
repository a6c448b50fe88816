// Games in the address: `#game=…` from a shared link, and `#position=…&rules=…&seed=…`.
import { borrow, Game, parseRules } from "../../engine.ts";
import { replaceHash } from "../../platform/history.ts";
import { openGame, withLater } from "../common/actions.ts";
import type { Page } from "../common/page.ts";

/** The `=` of a link may have been percent-encoded on its way, even twice. */
const LINK = /[#&]game(=|%(25)*3d)/i;

function openPosition(page: Page, fields: URLSearchParams): void {
  try {
    const rules = parseRules(fields.get("rules") || "standard");
    const game = new Game({
      position: fields.get("position") ?? "",
      rules,
      seed: fields.get("seed") ?? undefined,
    });
    openGame(
      page,
      borrow(game, (made) => made.save()),
    );
  } catch (error) {
    withLater(page, (later) => later.openRefusal(page, error));
  }
}

function openLink(page: Page, hash: string): void {
  const { navigation, wholeEngine } = page;
  navigation.isOpening = true;
  // Until it can be read the link stays in the address, so that a reload finds it too.
  page.loader.need(wholeEngine, () => {
    replaceHash("");
    page.later.value?.openPassedOn(page, hash);
  });
  const done = (): void => {
    navigation.isOpening = false;
    page.changed();
  };
  wholeEngine.load().then(() => page.clock.after(0, done), done);
}

/** A game that is opened leaves the address, or it would start over at every reload. */
export function openAddress(page: Page): void {
  const { hash } = location;
  const fields = new URLSearchParams(hash.slice(1));
  if (LINK.test(hash)) openLink(page, hash);
  else if (fields.has("position")) {
    replaceHash("");
    openPosition(page, fields);
  }
}
