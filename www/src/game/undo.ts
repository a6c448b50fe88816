// Undo and redo go from one decision of a person to the next: a move, or a typed-in roll.
import { type GameEvent, peopleOf, type State } from "../engine.ts";

type History = readonly (readonly GameEvent[])[];

/** From this cursor on, the people roll for the computer's animals too. */
function helpingFrom(history: History, state: State): number {
  if (!state.rules.together) return Infinity;
  const finishes = peopleOf(state).map((color) =>
    history.findIndex((events) =>
      events.some((event) => event.kind === "finished" && event.color === color),
    ),
  );
  return finishes.length === 0 || finishes.includes(-1) ? Infinity : Math.max(...finishes);
}

function decisionsIn(history: History, state: State): number[] {
  const helping = helpingFrom(history, state);
  return history.flatMap(([action], cursor) => {
    const isChosen = action?.kind === "moved" || (action?.kind === "rolled" && action.typed);
    return isChosen && (!state.seats[action.color]?.bot || cursor > helping) ? cursor : [];
  });
}

export function undoTarget(history: History, state: State): number | undefined {
  return decisionsIn(history, state)
    .filter((cursor) => cursor < state.cursor)
    .at(-1);
}

export function redoTarget(history: History, state: State): number | undefined {
  return [...decisionsIn(history, state), state.length].find((cursor) => cursor > state.cursor);
}
