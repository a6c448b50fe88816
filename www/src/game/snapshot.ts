import type { Color, Game, GameEvent, Move, State } from "../engine.ts";

/** A game at one moment, as plain values that outlive it. */
export interface Snapshot {
  state: State;
  position: string;
  moves: Move[];
  /** The teams, or each player alone. */
  sides: Color[][];
  /** The faces with which the player to roll would have a move. */
  usefulFaces: number[];
}

/** One roll or one move. */
export interface Step {
  events: GameEvent[];
  before: Snapshot;
  after: Snapshot;
}

export function snapshotOf(game: Game): Snapshot {
  return {
    state: game.state(),
    position: game.position(),
    moves: game.legalMoves(),
    sides: game.sides(),
    usefulFaces: game.usefulFaces(),
  };
}

export function isComputersTurn({ seats, turn, over }: State): boolean {
  return !over && seats[turn]?.bot !== undefined;
}
