// Times the module inside Chromium: loading saves and the expert's choices.
import { launch } from "../support/chromium.mjs";
import { serve } from "../support/server.mjs";

async function measure() {
  const { default: init, Bot, Game } = await import("./chinczyk.js");
  await init();
  const weights = new Uint8Array(await (await fetch("./weights.bin")).arrayBuffer());
  const [expert, greedy] = [new Bot("expert", weights), new Bot("greedy")];
  const quantile = (values, share) =>
    [...values].sort((a, b) => a - b)[Math.floor(share * (values.length - 1))];
  const timed = (work) => {
    const started = performance.now();
    work();
    return performance.now() - started;
  };
  const median = (work, runs) =>
    quantile(
      Array.from({ length: runs }, () => timed(work)),
      0.5,
    ).toFixed(1);
  const play = (setup, choose = (game) => greedy.choose(game)) => {
    const game = new Game(setup);
    while (!game.state().over) {
      game.roll();
      if (game.legalMoves().length > 0) game.apply(choose(game).from);
    }
    return game;
  };
  const lines = [];

  // No real game is this long: red and blue capture each other in turn, for ever.
  const CIRCLE = [6, 1, 5, 1, 5, 1, 5, 1, 5, 6, 1, 5, 1, 5, 1, 5, 1, 5];
  for (const rolls of [400, 4000, 40000]) {
    const game = new Game({ players: ["red", "blue"], rules: { pawns: 1 } });
    for (let roll = 0; roll < rolls; roll++) {
      game.roll(CIRCLE[roll < 9 ? roll : 9 + ((roll - 9) % 9)]);
      const [move] = game.legalMoves();
      if (move) game.apply(move.from);
    }
    const save = game.save();
    const time = median(() => Array.from({ length: 10 }, () => Game.load(save).free()), 9) / 10;
    lines.push(`Loading ${rolls} rolls (${save.length} bytes): ${time.toFixed(2)} ms`);
  }

  const [head, rest] = new Game().save().replaceAll("\n", " ").split("start");
  const seats = `${head}${"seat red person ".repeat(18_000)}start${rest}\nThanks`;
  const refuse = () => {
    try {
      Game.load(seats);
    } catch {}
  };
  lines.push(`Refusing one line of ${seats.length} bytes of seats: ${median(refuse, 5)} ms`);

  const links = Array.from({ length: 500 }, (_, seed) => play({ seed: `${seed}` }).toLink().length);
  lines.push(
    `Link of a four-player game, without the page's address: median ${quantile(links, 0.5)}, longest of ${links.length} ${Math.max(...links)} characters`,
  );

  const small = new Game({ players: ["red", "blue"], rules: "toddler" });
  const solve = () => new Bot("expert", weights).winChances(small);
  lines.push(`Solving the small board for two: ${median(solve, 5)} ms`);
  // Otherwise one of the choices below would include it.
  expert.winChances(small);

  const choices = [];
  const timedChoice = (game) => {
    let move;
    const time = timed(() => {
      move = expert.choose(game);
    });
    if (game.legalMoves().length > 1) choices.push(time);
    return move;
  };
  const SETUPS = [
    { players: ["red", "blue"] },
    {},
    { players: ["red", "blue"], rules: "toddler" },
    { rules: "teams:true,barriers:true,rollAgainOnCapture:true" },
    { rules: "rollAgainOnSix:true,threeSixes:true,helped:green,shielded:red" },
  ];
  for (let seed = 0; seed < 10; seed++) {
    for (const setup of SETUPS) play({ seed: `${seed}`, ...setup }, timedChoice);
  }
  const [middle, tail] = [0.5, 0.99].map((share) => quantile(choices, share).toFixed(1));
  lines.push(
    `Expert, ${choices.length} real choices: median ${middle} ms, 99th percentile ${tail} ms`,
  );
  return lines;
}

const server = await serve({ folder: () => "pkg" });
const browser = await launch();
const page = await browser.newPage();
await page.goto(`${server.url}package.json`);
console.log((await page.evaluate(measure)).join("\n"));
await browser.close();
await server.close();
