// Undo and redo go from one decision of a person to the next: a move, or a typed-in roll.
import type { Game } from "../engine.ts";

/** The cursors at which a person was about to decide something. */
function decisions(game: Game): number[] {
  const { seats } = game.state();
  return game.history().flatMap(([action], cursor) => {
    const isDecision = action?.kind === "moved" || (action?.kind === "rolled" && action.typed);
    return isDecision && !seats[action.color]?.bot ? [cursor] : [];
  });
}

export function undoTarget(game: Game): number | undefined {
  const { cursor } = game.state();
  return decisions(game)
    .filter((decision) => decision < cursor)
    .at(-1);
}

export function redoTarget(game: Game): number | undefined {
  const { cursor, length } = game.state();
  return cursor < length
    ? (decisions(game).find((decision) => decision > cursor) ?? length)
    : undefined;
}
