// A game cut into rolls, to be looked through. It works on a copy, so the game never changes.
import { type EventOf, findEvent, Game, type GameEvent, type State } from "../engine.ts";

export interface RecordedRoll {
  rolled: EventOf<"rolled">;
  /** Of the roll and of its move. */
  events: GameEvent[];
  /** The game's cursor after both. */
  end: number;
}

export class Recording {
  readonly rolls: RecordedRoll[] = [];
  readonly last: State;
  private readonly game: Game;

  constructor(readonly save: string) {
    this.game = Game.load(save);
    this.last = this.game.state();
    for (const [cursor, events] of this.game.history().slice(0, this.last.cursor).entries()) {
      const rolled = findEvent(events, "rolled");
      if (rolled) this.rolls.push({ rolled, events: [], end: 0 });
      const roll = this.rolls.at(-1);
      if (!roll) continue;
      roll.events.push(...events);
      roll.end = cursor + 1;
    }
  }

  /** The copy after so many rolls and their moves. It is valid until the next call. */
  after(rolls: number): Game {
    this.game.seek(this.rolls[rolls - 1]?.end ?? 0);
    return this.game;
  }

  /** The copy with the roll of this index waiting for its move. */
  choosing(index: number): Game {
    this.after(index).redo();
    return this.game;
  }

  free(): void {
    this.game.free();
  }
}
