// Games with mistakes in them, and the expert who finds those.
import { readFileSync } from "node:fs";
import { Bot, Game } from "./engine.mjs";
import { seededRandom } from "./random.mjs";

export const expert = new Bot(
  "expert",
  readFileSync(new URL("../../pkg/weights.bin", import.meta.url)),
);

/** Played by `greedy`, but with so many moves in ten picked at random. `seed` is a number. */
export function carelessGame(seed, setup, carelessness = 10, rolls = Infinity) {
  const [game, greedy] = [new Game({ ...setup, seed: `${seed}` }), new Bot("greedy")];
  const random = seededRandom(seed);
  for (let roll = 0; roll < rolls && !game.state().over; roll++) {
    game.roll();
    const moves = game.legalMoves();
    if (moves.length === 0) continue;
    const move = random(10) < carelessness ? moves[random(moves.length)] : greedy.choose(game);
    game.apply(move.from);
  }
  return game;
}

/** A game of typed-in rolls. Each turn is a die, and the step to move from if there is a move. */
export function scriptedGame(setup, turns) {
  const game = new Game(setup);
  for (const [die, from] of turns) {
    game.roll(die);
    if (from !== undefined) game.apply(from);
  }
  return game;
}

/** Red walks on with three sixes, where coming out would have been better. */
export function threeWastedSixes() {
  const turns = [2, 8, 14].flatMap((from) => [[6, from], [1]]);
  return scriptedGame({ position: "red:0,0,0,2 blue:0,0,0,0 turn:red" }, turns);
}
