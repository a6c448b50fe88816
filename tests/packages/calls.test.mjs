// What only JavaScript can do to the npm package.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Bot, Game, initSync } from "../../pkg/chinczyk.js";

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url));
const { memory } = initSync({ module: read("pkg/chinczyk_bg.wasm") });
const sample = (name) => read(`tests/data/passed-on/${name}.txt`);

test("every call on a freed object is a coded refusal, and a second free() is harmless", () => {
  const live = new Game();
  for (const freed of [new Game(), new Bot("greedy")]) {
    freed.free();
    freed.free();
    freed[Symbol.dispose]();
    const calls = Object.getOwnPropertyNames(Object.getPrototypeOf(freed)).filter(
      (name) => !/^(__|free$|constructor$)/.test(name),
    );
    assert.ok(calls.length >= 4);
    for (const call of calls)
      assert.throws(() => freed[call](live), { code: "invalid_argument", message: /freed/ });
  }
});

test("refusing a freed game uses up nothing", () => {
  const [freed, bot] = [new Game(), new Bot("greedy")];
  freed.free();
  const before = memory.buffer.byteLength;
  for (let call = 0; call < 20_000; call++) {
    assert.throws(() => freed.state(), { code: "invalid_argument" });
    assert.throws(() => bot.choose(freed), { code: "invalid_argument" });
  }
  assert.equal(memory.buffer.byteLength, before);
  assert.equal(new Game().roll(6).die, 6);
});

test("a review goes on when its listener frees the bot and the game", () => {
  const [game, bot] = [new Game(), new Bot("strong", read("pkg/weights.bin"))];
  for (const die of [1, 2, 3]) game.roll(die);
  const review = bot.review(game, () => {
    bot.free();
    game.free();
  });
  assert.equal(review.rolls.length, 3);
});

test("a review hands each roll to its listener, with the moves rated as for a hint", () => {
  const game = new Game({ position: "red:0,0,3,17 blue:0,0,0,1 turn:red" });
  const expert = new Bot("expert", read("pkg/weights.bin"));
  game.roll(6);
  const rated = expert.rateMoves(game);
  assert.deepEqual(
    rated.map(({ from, risk }) => [from, risk]),
    [
      [0, 0],
      [3, 0],
      [17, 1],
    ],
  );
  game.apply(17);
  game.roll(1);
  const told = [];
  const { rolls, players, accuracy } = expert.review(game, (_done, _total, roll) =>
    told.push(roll),
  );
  assert.deepEqual(told, rolls);
  assert.deepEqual(
    rolls.map(({ moves }) => moves),
    [rated, []],
  );
  assert.deepEqual([players[0].choices, players[0].partnerLoss], [1, 0]);
  assert.ok(Math.abs(players[1].fromRivals - players[0].loss) < 1e-9);
  assert.deepEqual([accuracy, expert.accuracy(game)], ["estimate", "estimate"]);
});

test("a set-up's fields count whether they are own, inherited, hidden or getters", () => {
  const withGetters = (fields) => {
    class Options {
      get unrelated() {
        return 1;
      }
      position() {}
    }
    for (const [name, value] of Object.entries(fields))
      Object.defineProperty(Options.prototype, name, { get: () => value });
    return new Options();
  };
  const hidden = (fields) => new Proxy({}, { get: (_, name) => fields[name] });
  const save = (form) =>
    new Game(
      form({
        players: ["red", "blue"],
        first: "blue",
        seed: "s",
        rules: form({ pawns: 2, board: "small", enterOn: "any", captures: false, helped: ["red"] }),
        seats: form({ blue: form({ name: "Ola", bot: "gentle" }) }),
      }),
    ).save();
  for (const form of [withGetters, hidden, (fields) => Object.create(fields)])
    assert.equal(
      save(form),
      save((fields) => fields),
    );
  assert.throws(() => new Game(Object.create({ players: "red" })), { code: "invalid_argument" });
});

test("all three loaders open a game however it was passed on", () => {
  const clean = Game.fromLink(String(sample("link-in-file")).split("#game=")[1]).save();
  for (const name of ["link-in-file", "save-quoted", "save-one-line", "save-chat-prefix"]) {
    const bytes = sample(name);
    for (const game of [Game.loadBytes(bytes), Game.load(`${bytes}`), Game.fromLink(`${bytes}`)])
      assert.equal(game.save(), clean, name);
  }
});

test("a cause that the player can mend has a detail", () => {
  const code = "damaged_save";
  assert.throws(() => Game.loadBytes(sample("save-cp1250")), { code, detail: "encoding", line: 3 });
  const broken = String(sample("save-quoted")).replace("Żaneta", "Żan\n> eta");
  assert.throws(() => Game.load(broken), { code, detail: "broken_name", line: 5 });
});
