// What the address can ask for: `#game=…`, `#position=…&rules=…&seed=…` and `#learn`.
import { borrow, Game, type Setup } from "../../engine.ts";
import type { Dealer } from "../../game/dealer.ts";
import { replaceHash } from "../../platform/history.ts";
import type { Lazy } from "../../platform/lazy.ts";
import type { GameOpener } from "../common/game-opener.ts";
import type { LateViews } from "../common/late-views.ts";
import type { Loader } from "../common/loader.ts";
import type { Navigation } from "../common/navigation.ts";

/** The `=` of a link may have been percent-encoded on its way, even twice. */
const LINK = /[#&]game(=|%(25)*3d)/i;

interface Needs {
  opener: GameOpener;
  dealer: Dealer;
  navigation: Navigation;
  loader: Loader;
  late: Lazy<LateViews>;
}

function openPosition({ opener, dealer, loader, late }: Needs, fields: URLSearchParams): void {
  const setup: Setup = {
    position: fields.get("position") ?? "",
    rules: fields.get("rules") || "standard",
    seed: fields.get("seed") ?? undefined,
  };
  try {
    const [save, state] = borrow(new Game(setup), (game) => [game.save(), game.state()] as const);
    opener.open({ save, details: dealer.detailsOfLineUp(state) });
  } catch (error) {
    loader.need(late, (views) => views.explainRefusal(setup, error), { purpose: "address" });
  }
}

/** What is opened leaves the address, or it would start over at every reload. */
export function openAddress(needs: Needs): void {
  const { navigation, loader, late } = needs;
  const { hash } = location;
  const fields = new URLSearchParams(hash.slice(1));
  const isLink = LINK.test(hash);
  if (isLink || fields.has("learn")) {
    navigation.setOpening(true);
    const open = (views: LateViews): void =>
      isLink ? views.openLink(hash) : views.startLessons(1);
    loader.need(late, open, { purpose: "address", failed: () => navigation.setOpening(false) });
  } else if (fields.has("position")) {
    replaceHash("");
    openPosition(needs, fields);
  }
}
