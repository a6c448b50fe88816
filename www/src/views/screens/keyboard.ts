import { FACES } from "../../engine.ts";
import { Words } from "../../presenter/words.ts";
import { askForHint, roll, tapDie, withLater } from "../common/actions.ts";
import type { Page } from "../common/page.ts";
import { focusGame } from "./focus.ts";

const ARROWS: Record<string, number> = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };

function stepFocus(by: number): void {
  const choices = [...document.querySelectorAll<HTMLElement>("main [data-from], main [data-face]")];
  const index = choices.findIndex((choice) => choice.matches(":focus"));
  choices.at(index < 0 ? 0 : (index + by) % choices.length)?.focus();
}

/** What a key does in a game, if anything. */
function actionFor(page: Page, key: string, focused: Element): (() => void) | undefined {
  const { table, show } = page;
  const { snapshot, revision, phase } = table;
  const { realDie, hints } = page.library.settings.now;
  if (!snapshot || page.navigation.isOnFirstScreen) return undefined;
  const digit = FACES.find((face) => `${face}` === key);
  const [step, move] = [ARROWS[key], digit && snapshot.moves[digit - 1]];
  if (step) return () => stepFocus(step);
  if (digit && phase === "roll" && realDie) return () => roll(page, revision, digit);
  if (move) return () => table.move(revision, move.from);
  if ((key === " " || key === "Enter") && !focused.matches("button")) {
    return () => {
      tapDie(page, revision);
      focusGame();
    };
  }
  const letters: Record<string, () => void> = {
    u: () => table.undo(),
    y: () => table.redo(),
    p: () => page.announcer.say(new Words(page.t, snapshot.state).position().join(" ")),
    h: () => hints && askForHint(page),
    f: () => show.count(Infinity),
    m: () => withLater(page, (later) => later.openMenu(page)),
  };
  return letters[key.toLowerCase()];
}

export function pressKey(page: Page, event: KeyboardEvent): void {
  const focused = event.target instanceof Element ? event.target : document.body;
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (page.dialogs.isOpen || focused.matches("input[type=text]")) return;
  // A held key would otherwise play the game by itself.
  if (event.repeat && event.key === "Enter") event.preventDefault();
  if (event.repeat) return;
  const action =
    event.key === "?"
      ? () => withLater(page, (later) => later.openKeys(page))
      : actionFor(page, event.key, focused);
  if (!action) return;
  event.preventDefault();
  action();
}
