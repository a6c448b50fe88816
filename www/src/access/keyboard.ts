import { FACES } from "../engine.ts";
import type { Session } from "../play/session.ts";
import { settings } from "../storage/settings.ts";
import { openFromSheets } from "../ui/lazy.ts";
import { announce } from "./announcer.ts";
import { focusGame } from "./focus.ts";
import { describePosition } from "./narration.ts";

const ARROWS: Record<string, number> = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };

function stepFocus(by: number): void {
  const choices = [...document.querySelectorAll<HTMLElement>("main [data-from], main [data-face]")];
  const index = choices.findIndex((choice) => choice.matches(":focus"));
  choices.at(index < 0 ? 0 : (index + by) % choices.length)?.focus();
}

/** What a key does in a game, if anything. */
function actionFor(key: string, isOnControl: boolean, session: Session): (() => void) | undefined {
  const { turns } = session;
  const digit = FACES.find((face) => `${face}` === key);
  const step = ARROWS[key];
  if (step) return () => stepFocus(step);
  if (digit && turns.phase === "roll" && settings.realDie) return () => turns.roll(digit);
  const move = digit && turns.moves[digit - 1];
  if (move) return () => turns.move(move.from);
  if ((key === " " || key === "Enter") && !isOnControl) {
    return () => {
      turns.tapDie();
      focusGame();
    };
  }
  const letters: Record<string, () => void> = {
    u: () => turns.undo(),
    y: () => turns.redo(),
    p: () => announce(describePosition(turns.game.state()).join(" ")),
    h: () => settings.hints && turns.askForHint(),
    f: () => turns.show.finishCounting(),
    m: () => openFromSheets((sheets) => sheets.openMenu(session)),
  };
  return letters[key.toLowerCase()];
}

export function listenToKeys(session: Session): void {
  addEventListener("keydown", (event) => {
    const target = event.target instanceof Element ? event.target : document.body;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (document.querySelector("dialog[open]") || target.matches("input[type=text], select"))
      return;
    // A held key would otherwise play the game by itself.
    if (event.repeat && event.key === "Enter") event.preventDefault();
    if (event.repeat) return;
    const action =
      event.key === "?"
        ? () => openFromSheets((sheets) => sheets.openKeys())
        : !session.isSettingUp && actionFor(event.key, target.matches("button"), session);
    if (!action) return;
    event.preventDefault();
    action();
  });
}
