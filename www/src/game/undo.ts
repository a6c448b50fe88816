// Undo and redo go from one decision of a person to the next: a move, or a typed-in roll.
import type { GameEvent, State } from "../engine.ts";

type History = readonly (readonly GameEvent[])[];

function isDecision(history: History, { seats }: State, cursor: number): boolean {
  const action = history[cursor]?.[0];
  const isChosen = action?.kind === "moved" || (action?.kind === "rolled" && action.typed);
  return isChosen && !seats[action.color]?.bot;
}

export function undoTarget(history: History, state: State): number | undefined {
  for (let cursor = state.cursor - 1; cursor >= 0; cursor--)
    if (isDecision(history, state, cursor)) return cursor;
  return undefined;
}

export function redoTarget(history: History, state: State): number | undefined {
  for (let cursor = state.cursor + 1; cursor <= state.length; cursor++)
    if (cursor === state.length || isDecision(history, state, cursor)) return cursor;
  return undefined;
}
