import { expect, test } from "@playwright/test";
import { Game, parseRules } from "../../www/src/engine.ts";
import { idOf } from "../../www/src/storage/compare-saves.ts";
import { data, FakeStorage, Tab, tabWith } from "./rig.mjs";

const storing = (fields) =>
  new Tab({
    storage: new FakeStorage(
      Object.fromEntries(
        Object.entries(fields).map(([key, value]) => [`chinczyk:${key}`, JSON.stringify(value)]),
      ),
    ),
  });

test.describe("little ones", () => {
  test("lie over the settings, and leave them as they were", () => {
    const { settings, lineUp } = storing({
      settings: { speech: true, realDie: true, hints: true, pace: "fast" },
    }).library;
    const grownUp = [settings.now, lineUp.setup()];
    lineUp.chooseWay("little");
    expect(settings.now).toMatchObject({
      pace: "slow",
      counting: true,
      realDie: false,
      hints: false,
    });
    expect(lineUp.setup()).toMatchObject({
      rules: parseRules("toddler"),
      seats: { blue: { bot: "gentle" } },
    });
    settings.set("speech", false);
    lineUp.changeRules({ board: "classic" });
    lineUp.chooseWay("classic");
    expect([settings.now, lineUp.setup()]).toEqual(grownUp);
    lineUp.chooseWay("little");
    expect([settings.now.speech, lineUp.rules().board]).toEqual([false, "classic"]);
  });

  test("as release 1 stored them stay as they were, with the grown-ups' choices beneath", () => {
    const storage = new FakeStorage(JSON.parse(data("storage-v1-little-ones.json")));
    const { settings, lineUp } = new Tab({ storage }).another().library;
    expect(settings.now).toMatchObject({
      littleOnes: true,
      pace: "slow",
      counting: true,
      speech: true,
    });
    expect(lineUp.setup()).toMatchObject({
      rules: parseRules("preschool"),
      seats: { blue: { bot: "gentle" } },
    });
    settings.set("littleOnes", false);
    expect(settings.now).toMatchObject({ pace: "fast", counting: false });
    expect(lineUp.setup()).toMatchObject({
      rules: parseRules("german"),
      seats: { blue: { bot: "expert" } },
    });
  });
});

test("every person counts when the settings say so, unless their seat says otherwise", () => {
  const { lineUp, settings } = storing({ settings: { counting: true } }).library;
  lineUp.setHelp("green", "counting", false);
  lineUp.setHelp("blue", "counting", true);
  const counters = () => ["red", "green", "blue"].filter((color) => lineUp.counts(color));
  expect(counters()).toEqual(["red", "blue"]);
  settings.set("counting", false);
  expect(counters()).toEqual(["blue"]);
});

test("a seat's aids go into the rules of every way to play, and our rules are remembered", () => {
  const tab = new Tab();
  const { lineUp } = tab.library;
  lineUp.setHelp("red", "helped", true);
  lineUp.setHelp("green", "shielded", true);
  lineUp.chooseWay("ours");
  lineUp.changeRules({ barriers: true });
  lineUp.chooseWay("classic");
  const { lineUp: tomorrow } = tab.another().library;
  expect(tomorrow.rules()).toEqual(parseRules("helped:red"));
  expect(tomorrow.rules("ours")).toMatchObject({ barriers: true, helped: ["red"], shielded: [] });
});

test("damaged settings take their defaults", () => {
  const { library, host } = storing({
    settings: { pace: 7, theme: "pink", muted: "yes", forLittleOnes: 3 },
    "line-up": {
      kinds: null,
      names: { red: 5, blue: "\ud83d" },
      rules: { pawns: 9 },
      classicRules: "x",
    },
    scores: [1],
  });
  expect(library.settings.now).toEqual(new Tab().library.settings.now);
  expect(Game.load(host.freshGame()).state()).toMatchObject({
    players: ["red", "blue"],
    rules: parseRules("standard"),
  });
});

test.describe("an evening", () => {
  const seats = { red: { name: "Zosia" }, blue: { name: "Tata" } };
  const FINISH = { position: "red:40 blue:40 turn:red", rules: { pawns: 1 }, seats };
  const crowns = ({ library, state }) =>
    state.players.map((color) => library.scores.crowns(state, color));
  const win = async (tab) => {
    await tab.roll(1);
    await tab.move(40);
  };

  test("counts each game once, whatever is undone, and survives a reload", async () => {
    const tab = tabWith(FINISH);
    await win(tab);
    tab.table.undo();
    tab.table.redo();
    expect(crowns(tab)).toEqual([1, 0]);
    tab.table.undo();
    tab.table.undo();
    await tab.roll(6);
    await win(tab);
    expect(crowns(tab)).toEqual([0, 1]);
    tab.host.open(new Game(FINISH).save());
    await win(tab);
    expect(crowns(tab.another())).toEqual([1, 1]);
  });

  test("belongs to its players, follows a corrected name, and can be cleared for good", async () => {
    const tab = tabWith(FINISH);
    await win(tab);
    expect(tab.library.scores.crowns({ players: ["red", "blue"], seats: {} }, "red")).toBe(0);
    tab.host.rename({ red: "Zofia", green: "Nobody" });
    expect([Game.load(tab.stored).state().seats.red.name, crowns(tab)]).toEqual(["Zofia", [1, 0]]);
    tab.library.scores.clear(tab.state, tab.host.gameId);
    tab.table.undo();
    tab.table.redo();
    expect(crowns(tab)).toEqual([0, 0]);
  });

  test("leaves out another try at a game, and crowns both of a team", async () => {
    const position = "red:41 green:0 blue:40 yellow:0 turn:blue places:red";
    const [counted, tried] = [0, 1].map(() =>
      new Game({ position, rules: { pawns: 1, teams: true } }).save(),
    );
    const tab = tabWith(counted);
    await win(tab);
    tab.library.scores.leaveOut(idOf(tried));
    tab.host.open(tried);
    await win(tab);
    expect(crowns(tab)).toEqual([1, 0, 1, 0]);
  });

  test("passes the first turn round, unless it is drawn by lot", async () => {
    const tab = tabWith(FINISH);
    const opener = (save) => Game.load(save).state().turn;
    tab.library.lineUp.setKind("blue", "person");
    for (const color of ["red", "blue"]) tab.library.lineUp.setName(color, seats[color].name);
    await win(tab);
    expect([tab.host.rematch(tab.state), tab.host.freshGame()].map(opener)).toEqual([
      "blue",
      "blue",
    ]);
    tab.library.lineUp.setFirst("drawn");
    for (const [lot, color] of [
      [0.1, "red"],
      [0.9, "blue"],
    ]) {
      tab.lot = lot;
      expect(opener(tab.host.rematch(tab.state))).toBe(color);
    }
  });
});
