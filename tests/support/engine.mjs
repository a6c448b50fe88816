// The built package in Node, for making the games that the tests open.
import { readFileSync } from "node:fs";
import { Bot, Game, initSync } from "../../pkg/chinczyk.js";

initSync({ module: readFileSync(new URL("../../pkg/chinczyk_bg.wasm", import.meta.url)) });

export { Bot, Game };

export const MIDDLE_GAME = "red:0,5,17,42 green:0,0,11,30 blue:0,8,23,44 yellow:0,0,3,41 turn:red";

export function playedGame(setup, rolls = Infinity) {
  const [game, bot] = [new Game(setup), new Bot("greedy")];
  for (let roll = 0; roll < rolls && !game.state().over; roll++) {
    game.roll();
    if (game.legalMoves().length > 0) game.apply(bot.choose(game).from);
  }
  return game;
}

/** A seed whose first rolls are these. */
export function seedRolling(...dice) {
  for (let seed = 0; ; seed++) {
    const rolls = playedGame({ seed: `${seed}` }, dice.length)
      .history()
      .flat()
      .filter(({ kind }) => kind === "rolled");
    if (rolls.every(({ die }, index) => die === dice[index])) return `${seed}`;
  }
}

export function positionAddress(position, { rules = "standard", dice = [] } = {}) {
  return `#${new URLSearchParams({ position, rules, seed: seedRolling(...dice) })}`;
}

export const gameAddress = (game) => `#game=${game.toLink()}`;
