import {
  type Color,
  type Game,
  type GameEvent,
  type Move,
  type Picture,
  peopleOf,
  type State,
} from "../engine.ts";

/** Who makes this turn's choices: somebody at this device, the computer, or another home. */
export type Mover = "person" | "computer" | "far";

/** A game at one point, as plain values that outlive it. */
export interface Snapshot {
  state: State;
  position: string;
  moves: Move[];
  /** Between homes, the picture of each of the moves, if there is a choice. */
  pictures: Picture[];
  mover: Mover;
  /** The faces with which the player to roll would have a move. */
  usefulFaces: number[];
}

/** One roll or one move. */
export interface Step {
  events: GameEvent[];
  before: Snapshot;
  after: Snapshot;
}

function moverOf(state: State, here?: Color[]): Mover {
  const { turn, over, rules, places } = state;
  const people = peopleOf(state);
  if (people.includes(turn)) return here && !here.includes(turn) && !over ? "far" : "person";
  // People who are home roll for the computer's animals, so that nobody only watches.
  const isHelpedIn =
    rules.together && people.length > 0 && people.every((color) => places.includes(color));
  return isHelpedIn ? "person" : "computer";
}

/** `here` is given in a game between homes: the colours that play on this device. */
export function snapshotOf(game: Game, here?: Color[]): Snapshot {
  const state = game.state();
  return {
    state,
    position: game.position(),
    moves: game.legalMoves(),
    pictures: here ? game.pictures() : [],
    mover: moverOf(state, here),
    usefulFaces: game.usefulFaces(),
  };
}

/** The steps from an earlier cursor up to the game's own. */
export function stepsSince(game: Game, since: number, here?: Color[]): Step[] {
  const actions = game.history().slice(since, game.state().cursor);
  game.seek(since);
  let after = snapshotOf(game, here);
  return actions.map((events, index) => {
    const before = after;
    game.seek(since + index + 1);
    after = snapshotOf(game, here);
    return { events, before, after };
  });
}
