import { expect, test } from "@playwright/test";
import { Game, parseRules } from "../../www/src/engine.ts";
import english from "../../www/src/i18n/languages/en.ts";
import polish from "../../www/src/i18n/languages/pl.ts";
import { factsOf } from "../../www/src/presenter/facts.ts";
import { minutesOf } from "../../www/src/presenter/minutes.ts";
import { nextWalk, walkHome } from "../../www/src/presenter/parade.ts";
import { Presenter } from "../../www/src/presenter/presenter.ts";
import { MIDDLE_GAME } from "../support/engine.mjs";
import { played, tabWith } from "./rig.mjs";

/** A tab with the real show, whose every frame is drawn, and all of whose words are noted. */
function staged(setup, { settings = {}, keepsSecrets = true } = {}) {
  const heard = { announced: [], said: [], sounds: [] };
  const surface = {
    show: (_span, animation, length = 0) => [0, 0.5, 1].map((share) => animation(share * length)),
  };
  const stage = ({ library, clock }) => {
    for (const [name, value] of Object.entries(settings)) library.settings.set(name, value);
    heard.show = new Presenter({
      board: surface,
      die: surface,
      clock,
      voice: { say: (text) => heard.said.push(text), isHeard: () => false, keepsSecrets },
      play: (notes) => heard.sounds.push(notes),
      announce: (text) => heard.announced.push(text),
      texts: () => english,
      settings: () => library.settings.now,
      counts: (color) => library.lineUp.counts(color),
      prefersStillness: () => false,
      isWatched: () => true,
      changed() {},
    });
    return heard.show;
  };
  const tab = tabWith(setup, { stage });
  const act = async (action, milliseconds = 3000) => {
    action(tab.table.revision);
    await tab.clock.run(milliseconds);
  };
  return Object.assign(heard, {
    tab,
    roll: (die, milliseconds) => act((revision) => tab.table.roll(revision, die), milliseconds),
    move: (from, milliseconds) => act((revision) => tab.table.move(revision, from), milliseconds),
  });
}

test("while counting, each count is announced, and the next player only after the last", async () => {
  const game = staged({ position: MIDDLE_GAME }, { settings: { counting: true, speech: true } });
  await game.roll(4);
  await game.move(5);
  expect(game.announced).toEqual(["Ladybird, your turn!", "Ladybird rolls 4.", "Who goes?", "one"]);
  for (let tap = 0; tap < 6; tap++) game.show.count(1);
  await game.tab.clock.run(3000);
  expect(game.announced.slice(4)).toEqual([
    "two",
    "three",
    "four",
    "Ladybird: from square 5 to 9.",
    "Frog, your turn!",
  ]);
  expect(game.said).toEqual([
    "Ladybird, your turn!",
    "Four!",
    "one",
    "two",
    "three",
    "four",
    "Frog, your turn!",
  ]);
  const pitches = game.sounds.slice(-4).map(([note]) => note.pitches[0]);
  expect(pitches).toEqual([...new Set(pitches)].sort((a, b) => a - b));
});

test("a parent whose seat does not count just moves, and nobody counts a pawn out", async () => {
  const game = staged({ position: MIDDLE_GAME }, { settings: { counting: true } });
  game.tab.library.lineUp.setHelp("green", "counting", false);
  for (const [die, from] of [
    [6, 0],
    [5, 11],
  ]) {
    await game.roll(die);
    await game.move(from);
    expect(game.tab.table.phase).toBe("roll");
  }
});

test("a roll is announced even if a dialog opens while it tumbles", async () => {
  const game = staged({ position: MIDDLE_GAME, seed: "s3" });
  await game.roll(undefined, 50);
  game.tab.table.pause("dialog", true);
  await game.tab.clock.run(2000);
  expect(game.announced).toContain("Ladybird rolls 6.");
});

test("a voice that may not be on the device is never given a name", async () => {
  const setup = {
    position: "red:40 blue:0 turn:red",
    rules: { pawns: 1 },
    seats: { red: { name: "Zosia" } },
  };
  for (const keepsSecrets of [true, false]) {
    const game = staged(setup, { settings: { speech: true }, keepsSecrets });
    await game.roll(1);
    await game.move(40);
    expect(game.said.at(-1)).toBe(keepsSecrets ? "Zosia wins!" : "Ladybird wins!");
    expect(game.said.join().includes("Zosia")).toBe(keepsSecrets);
  }
});

for (const [rules, position, die, caption] of [
  ["pawns:1", "red:0 blue:0 turn:red", 3, "You need a six to come out."],
  ["pawns:1,helped:red", "red:0 blue:0 turn:red", 3, "You need a one or a six to come out."],
  ["standard", "red:40,41,43,44 blue:0,0,0,0 turn:red", 5, "Too many! You need a one or a two."],
  ["standard", "red:40,42,43,44 blue:0,0,0,0 turn:red", 5, "Too many! You need a one."],
  ["pawns:2,barriers:true", "red:0,21 blue:3,3 turn:red", 4, "A wall! Nobody gets past."],
  ["pawns:1,teams:true", "red:21 green:0 blue:3 yellow:0 turn:red", 2, "Your teammate is there."],
  ["pawns:1,shielded:blue", "red:21 blue:3 turn:red", 2, "That one has a shield!"],
  [
    "pawns:1,rollAgainOnSix:true,threeSixes:true",
    "red:5 blue:0 turn:red sixes:2",
    6,
    "A third six! Your turn is over.",
  ],
]) {
  test(`with no move under ${rules}, a ${die} says "${caption}"`, async () => {
    const game = staged({ position, rules: parseRules(rules) });
    await game.roll(die, 500);
    expect(game.show.caption).toBe(caption);
    await game.tab.clock.run(2000);
    expect([game.tab.table.phase, game.show.refusal]).toEqual(["roll", undefined]);
  });
}

test("when places are played for, a finisher is named at once", async () => {
  const game = staged({
    position: "red:40 green:3 blue:5 turn:red",
    rules: { pawns: 1, playOn: true },
  });
  await game.roll(1);
  await game.move(40, 1000);
  expect(game.show.caption).toBe("Ladybird wins!");
});

test("a hurry runs through the computers' turns, and ends at the next person", async () => {
  const seats = { green: { bot: "greedy" }, blue: { bot: "greedy" }, yellow: { bot: "greedy" } };
  const game = staged({
    position: MIDDLE_GAME.replace("turn:red", "turn:green"),
    seats,
    seed: "1",
  });
  await game.tab.clock.run(100);
  game.show.hurry();
  await game.tab.clock.run(500);
  expect(game.tab.table.phase).toBe("roll");
  await game.roll(undefined, 500);
  expect(game.tab.table.phase).toBe("busy");
});

test("every player's fact is true of the game, and they differ where they can", () => {
  for (let seed = 0; seed < 20; seed++) {
    const game = Game.load(played({ seed: `${seed}` }));
    const [events, state] = [game.history().flat(), game.state()];
    const facts = factsOf(events, state);
    for (const [color, { kind, count }] of facts) {
      const own = (name) => events.filter((event) => event.kind === name && event.color === color);
      const truth = {
        sixes: own("rolled").filter(({ die }) => die === 6).length,
        captures: events.filter(({ by }) => by === color).length,
        home: state.pawns[color].filter((step) => step > 40).length,
        squares: own("moved").reduce((sum, { from, to }) => sum + to - from, 0),
      };
      if (kind === "comebacks") expect(count).toBeLessThanOrEqual(own("captured").length);
      else expect(count).toBe(truth[kind]);
    }
    expect(new Set([...facts.values()].map(({ kind }) => kind)).size).toBeGreaterThanOrEqual(3);
  }
});

test("the walk home takes one pawn at a time to a free square of its base", () => {
  let snapshot = { state: Game.load(played({ rules: "toddler", seed: "4" })).state() };
  const out = () =>
    Object.values(snapshot.state.pawns)
      .flat()
      .filter((step) => step < 25).length;
  for (let left = out(); left > 0; left--) {
    expect(out()).toBe(left);
    [, , snapshot] = walkHome(snapshot, nextWalk(snapshot.state));
  }
  expect(nextWalk(snapshot.state)).toBeUndefined();
  expect(Object.values(snapshot.state.pawns)).toEqual(Array(4).fill([25, 26]));
});

test("a game's minutes follow its rules, its seats and its pace", () => {
  const minutes = (rules, { seats = {}, pace = "normal", counters = [] } = {}) =>
    minutesOf({ players: ["red", "blue"], seats, rules: parseRules(rules) }, { pace, counters });
  expect(minutes("toddler")).toBeLessThan(minutes("standard") / 4);
  expect(minutes("standard", { seats: { blue: { bot: "greedy" } } })).toBeLessThan(
    minutes("standard"),
  );
  expect(minutes("toddler", { pace: "slow" })).toBeGreaterThan(minutes("toddler"));
  expect(minutes("toddler", { counters: ["red"] })).toBeGreaterThan(minutes("toddler"));
  expect(minutes("teams:true")).toBeUndefined();
});

test("Polish counts agree with their numbers", () => {
  expect([1, 2, 5, 12, 22, 112, 134].map(polish.games.rolls)).toEqual([
    "1 rzut",
    "2 rzuty",
    "5 rzutów",
    "12 rzutów",
    "22 rzuty",
    "112 rzutów",
    "134 rzuty",
  ]);
});
