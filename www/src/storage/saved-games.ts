// The games that are not in progress, each under a key that says when it was last played.
import { type State, stateOf } from "../engine.ts";
import type { Store } from "../platform/storage.ts";

/** Release 1 wrote `kept:`, and a tab that still runs it cuts those down to 20. */
const KEY = /^(?:game|kept|unreadable):(\d*)/;
export const FINISHED_KEPT = 100;

export interface StoredGame {
  key: string;
  /** In milliseconds. */
  time: number;
  save: string;
  /** None if it cannot be read. */
  state?: State;
}

export class SavedGames {
  /** Reading a hundred games at every redraw would show. */
  private read = new Map<string, StoredGame>();

  constructor(private readonly store: Store) {}

  /** The latest first. */
  list(): StoredGame[] {
    const games = this.store.keys().flatMap((key) => {
      const [time, known] = [KEY.exec(key)?.[1], this.read.get(key)];
      if (time === undefined) return [];
      const save = this.store.read(key) ?? "";
      return known?.save === save ? known : { key, time: Number(time), save, state: stateOf(save) };
    });
    this.read = new Map(games.map((game) => [game.key, game]));
    return games.sort((a, b) => b.time - a.time);
  }

  /** False if there is no room. */
  add(save: string, time: number): boolean {
    const others = this.list();
    if (others.some((other) => other.save === save)) return true;
    const folder = stateOf(save) ? "game" : "unreadable";
    let free = Math.round(time);
    while (this.read.has(`${folder}:${free}`)) free++;
    if (!this.store.write(`${folder}:${free}`, save)) return false;
    // Among the others only, so that a clock set back cannot drop the game just added.
    const finished = others.filter(({ state }) => state?.over);
    for (const { key } of finished.slice(FINISHED_KEPT)) this.remove(key);
    return true;
  }

  remove(key: string): void {
    this.store.remove(key);
  }
}
