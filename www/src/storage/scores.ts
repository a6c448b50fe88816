// The winners of finished games. They are stored apart from the games, which may be deleted.
import { asFields, type Fields } from "../platform/storage.ts";
import type { PlayerIds } from "./players.ts";
import type { StoredFields } from "./stored-fields.ts";

/** Games among the same players share a score. So does a series of games between homes. */
export interface ScoreGroup {
  players: PlayerIds;
  series?: string;
}

const keyOf = ({ players, series }: ScoreGroup): string =>
  series ?? `${Object.values(players).sort()}`;

/** Stored by group and then by game, so that no game counts twice. A cleared game is `null`. */
export class Scores {
  constructor(private readonly stored: StoredFields) {}

  /** The games that any group has counted. */
  get counted(): Set<string> {
    return new Set(
      Object.values(this.stored.fields).flatMap((games) => Object.keys(asFields(games))),
    );
  }

  /** `winners` are player ids. A game that is taken back from its end has none. */
  record(group: ScoreGroup, game: string, winners: readonly unknown[]): void {
    const known = this.games(group)[game];
    if (known !== null && `${known ?? []}` !== `${winners}`)
      this.stored.merge(keyOf(group), { [game]: winners });
  }

  crowns(group: ScoreGroup, player: string | undefined, exceptGame?: string): number {
    const isWon = ([game, winners]: [string, unknown]): boolean =>
      game !== exceptGame && Array.isArray(winners) && winners.includes(player);
    return Object.entries(this.games(group)).filter(isWon).length;
  }

  clear(group: ScoreGroup): void {
    const won = Object.entries(this.games(group)).filter(([, winners]) => `${winners}`);
    const cleared = won.map(([game]) => [game, null]);
    this.stored.merge(keyOf(group), Object.fromEntries(cleared));
  }

  private games(group: ScoreGroup): Fields {
    return asFields(this.stored.fields[keyOf(group)]);
  }
}
