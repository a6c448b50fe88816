// How two saves are related. Only saves as the engine writes them come here.
import { attempt, borrow, Game } from "../engine.ts";

/** Tells games apart, and stays the same all through one. */
export function idOf(save: string): string {
  return /^key (\w{16})/m.exec(save)?.[1] ?? "";
}

export function isSameGame(save: string, other: string): boolean {
  const origin = (text: string): string => `${text.match(/^(rules|start|key) .*/gm)}`;
  return origin(save) === origin(other);
}

function recordOf(save: string): { cursor: number; actions: string[] } | undefined {
  return attempt(() =>
    borrow(Game.load(save), (game) => ({
      cursor: game.state().cursor,
      actions: game.history().map(([action]) => JSON.stringify(action)),
    })),
  );
}

/** Whether `save` holds all of `earlier` and stands no further back, so that it can replace it. */
export function continues(save: string, earlier: string): boolean {
  if (!isSameGame(save, earlier)) return false;
  const [now, then] = [recordOf(save), recordOf(earlier)];
  if (!now || !then || now.cursor < then.cursor) return false;
  return then.actions.every((action, index) => action === now.actions[index]);
}
