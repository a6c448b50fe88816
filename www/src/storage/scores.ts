// The score of games among the same players.
import type { Color, State } from "../engine.ts";
import { asFields } from "../platform/storage.ts";
import type { StoredFields } from "./stored-fields.ts";

type Players = Pick<State, "players" | "seats">;

/** The same colours under the same names, and the same seats left to the computer. */
export function whoPlays({ players, seats }: Players): string {
  return JSON.stringify(
    players.map((color) => [color, seats[color]?.name ?? "", !seats[color]?.bot]),
  );
}

/** Stored as the winners of each game by its id, so that no game can count twice. */
export class Scores {
  constructor(
    private readonly stored: StoredFields,
    private readonly changed: () => void,
  ) {}

  /** A game that is taken back from its end has no winners, until it ends again. */
  record(id: string, state: State): void {
    const games = this.games(state);
    const winners = state.over ? state.winners : [];
    if (id in this.uncounted || `${games[id] ?? []}` === `${winners}`) return;
    this.stored.change({ [whoPlays(state)]: { ...games, [id]: winners } });
  }

  /** For another try at a game that has been played already. */
  leaveOut(...ids: string[]): void {
    const more = Object.fromEntries(ids.map((id) => [id, true]));
    this.stored.change({ uncounted: { ...this.uncounted, ...more } });
  }

  crowns(players: Players, color: Color, exceptGame?: string): number {
    const isWon = ([id, winners]: [string, unknown]): boolean =>
      id !== exceptGame && Array.isArray(winners) && winners.includes(color);
    return Object.entries(this.games(players)).filter(isWon).length;
  }

  /** `inProgress` may be finished and counted: undoing its end must not bring its crown back. */
  clear(players: Players, inProgress?: string): void {
    if (inProgress && inProgress in this.games(players)) this.leaveOut(inProgress);
    this.stored.change({ [whoPlays(players)]: undefined });
    this.changed();
  }

  /** A corrected name is still the same player. */
  carryOver(before: Players, after: Players): void {
    const games = { ...this.games(before), ...this.games(after) };
    if (Object.keys(games).length > 0) this.stored.change({ [whoPlays(after)]: games });
  }

  private get uncounted(): Record<string, unknown> {
    return asFields(this.stored.fields.uncounted);
  }

  private games(players: Players): Record<string, unknown> {
    return asFields(this.stored.fields[whoPlays(players)]);
  }
}
