// Simulates games between two homes: how soon a wrong tap shows, and how many messages a game takes.
import { Game } from "../support/lean.mjs";
import { seededRandom } from "../support/random.mjs";

const GAMES = 1000;
const HOMES = ["red", "blue"];
const random = seededRandom(1);

/** Plays on to the next choice, and returns whose it is. Nobody's once the game is over. */
function nextChooser(game) {
  for (;;) {
    const moves = game.legalMoves();
    if (moves.length > 1) return game.state().turn;
    if (moves.length === 1) game.apply(moves[0].from);
    else if (game.state().over) return undefined;
    else game.roll();
  }
}

const play = (game, index) => game.apply(game.legalMoves()[index].from);

/** Plays to the end at random, and returns who chose at which cursor. */
function playOut(game) {
  const choices = [];
  for (let color = nextChooser(game); color; color = nextChooser(game)) {
    const index = random(game.legalMoves().length);
    choices.push({ color, index, cursor: game.state().cursor });
    play(game, index);
  }
  return choices;
}

/** The spoken picture at which two boards are found to differ, from 1, or "never". */
function showsAt(boards) {
  for (let spoken = 1; ; spoken++) {
    const choosers = boards.map(nextChooser);
    if (choosers.every((color) => color === undefined)) return "never";
    // One screen is not asking, or both are.
    if (choosers[0] !== choosers[1]) return spoken;
    const [speaker, listener] = choosers[0] === HOMES[0] ? boards : boards.toReversed();
    const said = random(speaker.legalMoves().length);
    const heard = listener.pictures().indexOf(speaker.pictures()[said]);
    if (heard < 0) return spoken;
    play(speaker, said);
    play(listener, heard);
  }
}

function wrongTap(game, { color, index, cursor }) {
  game.seek(cursor);
  const count = game.legalMoves().length;
  const wrong = (index + 1 + random(count - 1)) % count;
  const boards = HOMES.map(() => Game.load(game.save()));
  for (const [at, board] of boards.entries()) play(board, HOMES[at] === color ? index : wrong);
  const result = showsAt(boards);
  for (const board of boards) board.free();
  return result;
}

for (const rules of ["standard", "garden"]) {
  const results = [];
  let messages = 0;
  for (let seed = 0; results.length < GAMES; seed++) {
    const game = new Game({ rules, players: HOMES, seed: `${seed}` });
    const choices = playOut(game);
    if (choices.length > 0) {
      const holders = [HOMES[0], ...choices.map(({ color }) => color)];
      messages += 1 + choices.filter(({ color }, at) => color !== holders[at]).length;
      results.push(wrongTap(game, choices[random(choices.length)]));
    }
    game.free();
  }
  const shown = results.filter((result) => result !== "never");
  const share = (picture, among) =>
    `${((100 * shown.filter((at) => at <= picture).length) / among.length).toFixed(1)}%`;
  console.log(`${rules}: ${(messages / GAMES).toFixed(1)} messages a game`);
  console.log(
    `  Of ${GAMES} wrong taps, ${share(1, results)} show at the first picture and ${share(2, results)} by the second.`,
  );
  console.log(
    `  The game ends before ${GAMES - shown.length} show. Of the rest: ${share(1, shown)} and ${share(2, shown)}.`,
  );
}
