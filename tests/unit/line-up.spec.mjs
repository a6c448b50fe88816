import { Game, parseRules } from "../../www/src/engine.ts";
import { fitName } from "../../www/src/storage/players.ts";
import { expect, test } from "../support/seeded.mjs";
import { Tab, tabStoring } from "./rig.mjs";

const stateOf = ({ save }) => Game.load(save).state();

test("little ones have their own settings, and leave the grown-ups' as they were", () => {
  const { settings } = tabStoring({
    settings: { speech: true, realDie: true, hints: true, pace: "fast" },
  }).data;
  const grownUp = settings.get();
  expect(settings.get(true)).toMatchObject({
    pace: "slow",
    counting: true,
    realDie: false,
    hints: false,
  });
  settings.set("speech", false, true);
  expect([settings.get(), settings.get(true).speech]).toEqual([grownUp, false]);
});

test("help, counting, levels and rules stay in the way to play for which they were chosen", () => {
  const tab = new Tab();
  const { lineUp } = tab;
  lineUp.choose("blue", { level: "expert" });
  const classic = [lineUp.setup(), lineUp.counters()];
  lineUp.chooseWay("little");
  expect(lineUp.setup()).toMatchObject({
    rules: parseRules("garden"),
    seats: { blue: { bot: "gentle" } },
  });
  lineUp.replaceRules(parseRules("standard"));
  lineUp.choose("red", { helped: true, shielded: true, counting: true });
  for (const kind of ["person", "computer"]) lineUp.setKind("blue", kind);
  lineUp.chooseWay("classic");
  const { lineUp: tomorrow } = tab.another();
  expect([tomorrow.setup(), tomorrow.counters()]).toEqual(classic);
  expect(tomorrow.rules("little")).toEqual(parseRules("helped:red,shielded:red"));
});

test("help that means nothing under the rules is neither offered nor dealt", () => {
  const { lineUp } = new Tab();
  lineUp.chooseWay("ours");
  lineUp.choose("red", { helped: true, shielded: true });
  lineUp.changeRules({ captures: false });
  expect([lineUp.usefulAids(), lineUp.usefulAids("little")]).toEqual([["helped"], []]);
  expect(lineUp.rules()).toMatchObject({ helped: ["red"], shielded: [] });
});

test("a seat's counting outweighs the setting, until the setting is changed again", () => {
  const { lineUp, data } = tabStoring({ settings: { counting: true } });
  lineUp.setKind("green", "person");
  lineUp.choose("green", { counting: false });
  expect(lineUp.counters()).toEqual(["red"]);
  lineUp.forgetCounting(false);
  expect(lineUp.counters()).toEqual(["red", "green"]);
  data.settings.set("counting", false);
  expect(lineUp.counters()).toEqual([]);
});

test("a preset does not lose the family's own mix, and neither does the race switch", () => {
  const tab = new Tab();
  const { lineUp } = tab;
  lineUp.chooseWay("ours");
  lineUp.changeRules({ threeSixes: true, barriers: true });
  const mix = lineUp.rules();
  for (const preset of ["german", "standard"]) lineUp.replaceRules(parseRules(preset));
  expect(tab.another().lineUp.mixes).toEqual([mix]);

  lineUp.chooseWay("little");
  lineUp.setRace(true);
  expect(lineUp.rules()).toEqual({ ...parseRules("garden"), together: false });
  lineUp.changeRules({ captures: true });
  const withCaptures = lineUp.rules();
  lineUp.setRace(false);
  expect([lineUp.rules(), lineUp.mixes]).toEqual([parseRules("garden"), [mix, withCaptures]]);
});

test("a child who picks another animal takes their name, help and first turn along", () => {
  const { lineUp } = new Tab();
  lineUp.setName("red", "Zosia");
  lineUp.choose("red", { shielded: true });
  lineUp.swap("red", "green");
  expect(lineUp.setup()).toMatchObject({
    players: ["green", "blue"],
    seats: { green: { name: "Zosia" } },
  });
  lineUp.swap("green", "blue");
  expect(lineUp.setup()).toMatchObject({
    seats: { green: { bot: "greedy" }, blue: { name: "Zosia" } },
    rules: { shielded: ["blue"] },
  });
  expect(lineUp.first).toBe("blue");
});

test.describe("Play again", () => {
  async function finished() {
    const tab = new Tab();
    tab.lineUp.setKind("blue", "person");
    tab.lineUp.chooseWay("ours");
    tab.lineUp.changeRules({ board: "small", pawns: 1 });
    await tab.play();
    await tab.letWin("red");
    return tab;
  }

  test("passes the first turn round, on the first screen too, unless it is drawn by lot", async () => {
    const tab = await finished();
    expect([stateOf(tab.again()).turn, tab.lineUp.first]).toEqual(["blue", "blue"]);
    tab.lineUp.setFirst("drawn");
    for (const [lot, color] of [
      [0.1, "red"],
      [0.9, "blue"],
    ]) {
      tab.lot = lot;
      expect(stateOf(tab.again()).turn).toBe(color);
    }
  });

  test("takes what has been changed in the line-up since: a shield, other rules, who begins", async () => {
    const tab = await finished();
    tab.lineUp.choose("blue", { shielded: true });
    tab.lineUp.changeRules({ barriers: true });
    tab.lineUp.setFirst("red");
    expect(stateOf(tab.reloaded().again())).toMatchObject({
      turn: "red",
      rules: { shielded: ["blue"], barriers: true },
    });
  });

  test("after a game from elsewhere keeps that game's players and rules", async () => {
    const tab = await finished();
    tab.lineUp.setName("red", "Zosia");
    tab.open(new Game({ position: "green:40 yellow:3 turn:green", rules: { pawns: 1 } }).save());
    await tab.letWin("green");
    expect(stateOf(tab.again())).toMatchObject({
      players: ["green", "yellow"],
      rules: parseRules("pawns:1"),
    });
  });
});

test("damaged settings take their defaults", () => {
  const tab = tabStoring({
    settings: { pace: 7, theme: "pink", muted: "yes", forLittleOnes: 3 },
    "line-up": {
      kinds: null,
      names: { red: 5, blue: "\ud83d" },
      rules: { pawns: 9 },
      classicRules: "x",
    },
    "next-game": { way: 3, first: {}, green: "x", classic: { rules: 7, red: null }, mixes: [4] },
    evening: { "[[": { a: ["red"] }, x: 1 },
    players: "{",
    scores: { a: 1 },
  });
  expect(tab.data.settings.get(true)).toEqual(new Tab().data.settings.get(true));
  expect([stateOf(tab.dealer.fromLineUp()), tab.lineUp.mixes]).toMatchObject([
    { players: ["red", "blue"], rules: parseRules("standard") },
    [],
  ]);
});

test("a long name is never cut inside an emoji or before an accent", () => {
  for (const symbol of ["👨‍👩‍👧", "🇵🇱", "👍🏽", "e\u0301", "❤️", "🏴󠁧󠁢󠁳󠁣󠁴󠁿"]) {
    const size = [...symbol].length;
    expect(fitName("a".repeat(24 - size) + symbol)).toBe("a".repeat(24 - size) + symbol);
    expect(fitName("a".repeat(25 - size) + symbol)).toBe("a".repeat(25 - size));
  }
});
