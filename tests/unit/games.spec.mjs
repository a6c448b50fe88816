import { expect, test } from "@playwright/test";
import { Game } from "../../www/src/engine.ts";
import { MIDDLE_GAME } from "../support/engine.mjs";
import { data, FakeStorage, played, Tab, tabWith } from "./rig.mjs";

const SHORT = { players: ["red", "blue"], rules: "toddler" };
const after = (rolls) => played({ seed: "7", rules: "preschool" }, rolls);

test.describe("the shelf", () => {
  test("keeps every unfinished game, and drops only the oldest finished ones past 100", async () => {
    const tab = new Tab();
    const [unfinished, finished] = [[], []];
    for (let seed = 0; seed < 140; seed++) {
      const isFinished = seed >= 30;
      const save = played({ ...SHORT, seed: `${seed}` }, isFinished ? Infinity : 3);
      (isFinished ? finished : unfinished).push(save);
      tab.host.open(save);
      await tab.clock.run(1000);
    }
    tab.host.open(tab.host.freshGame());
    expect(tab.shelved).toEqual([...unfinished, ...finished.slice(-101)].reverse());
  });

  test("says where a game went, and dates it by its last roll", async () => {
    const tab = tabWith({ position: MIDDLE_GAME });
    const playedAt = tab.clock.now();
    await tab.roll(4);
    await tab.clock.run(86_400_000);
    const tomorrow = tab.another();
    tomorrow.host.open(tomorrow.host.freshGame());
    expect(tomorrow.told).toEqual(["putAside"]);
    expect(tomorrow.library.shelf.list()).toMatchObject([{ time: playedAt }]);
  });
});

test.describe("a game that is passed on", () => {
  test("replaces the one that it continues, on the table or on the shelf", () => {
    const tab = tabWith(after(5));
    tab.host.open(after(9));
    expect([tab.stored, tab.shelved, tab.told]).toEqual([after(9), [], []]);
    const other = played({ seed: "8" }, 2);
    tab.host.open(other);
    tab.host.open(after(12));
    expect([tab.stored, tab.shelved]).toEqual([after(12), [other]]);
  });

  const branch = () => {
    const game = Game.load(after(5));
    for (let roll = 0; roll < 9; roll++) {
      game.roll(1);
      if (game.legalMoves().length > 0) game.apply(game.legalMoves()[0].from);
    }
    return game.save();
  };
  const undone = () => {
    const game = Game.load(after(9));
    game.seek(3);
    return game.save();
  };
  for (const [how, make] of Object.entries({
    "goes back": () => after(5),
    "is undone": undone,
    branches: branch,
  })) {
    test(`that ${how} opens, keeps the other state, and offers the way back`, () => {
      const tab = tabWith(after(9));
      tab.host.open(make());
      expect([tab.stored, tab.shelved]).toEqual([make(), [after(9)]]);
      expect(tab.message.at(-1)).toEqual({ kind: "otherState", save: after(9) });
      tab.host.open(after(9));
      expect([tab.stored, tab.shelved]).toEqual([after(9), how === "branches" ? [make()] : []]);
    });
  }

  test("with the same dice under other rules is another game", () => {
    const tab = tabWith(played({ seed: "7" }, 1));
    tab.host.open(played({ seed: "7", rules: { safeStart: true } }, 5));
    expect([tab.shelved.length, tab.told]).toEqual([1, ["putAside"]]);
  });
});

test.describe("with storage full", () => {
  for (const [kind, rolls] of [
    ["an unfinished", 9],
    ["a finished", Infinity],
  ]) {
    test(`${kind} game gives way only when the player agrees`, () => {
      const tab = tabWith(after(rolls));
      tab.storage.room = tab.storage.used;
      const next = tab.host.rematch(tab.state);
      expect(tab.host.open(next)).toBe(false);
      expect([tab.stored, tab.table.save()]).toEqual([after(rolls), after(rolls)]);
      expect(tab.host.open(next, { mayLose: true })).toBe(true);
      expect([tab.stored, tab.told]).toEqual([next, []]);
    });
  }

  test("play goes on, says so once, and is stored again when there is room", async () => {
    const tab = tabWith({ position: MIDDLE_GAME });
    tab.storage.room = 0;
    await tab.roll(4);
    await tab.move(17);
    expect([tab.told, tab.host.isAtRisk, tab.state.turn]).toEqual([["notKept"], true, "green"]);
    tab.storage.room = Infinity;
    await tab.roll(1);
    expect([tab.told, tab.host.isAtRisk]).toEqual([["notKept", "kept"], false]);
    expect(tab.stored).toBe(tab.table.save());
  });

  test("a stored game stays on the shelf if it cannot become the current one", () => {
    const tab = tabWith(after(30));
    tab.host.open(tab.host.freshGame());
    tab.storage.room = 0;
    tab.host.open(after(30));
    expect(tab.shelved).toEqual([after(30)]);
  });

  test("an unreadable autosave that cannot be copied is not written over", async () => {
    const storage = new FakeStorage({ "chinczyk:current": after(30).slice(0, 300) });
    storage.room = storage.used;
    const tab = tabWith({ position: MIDDLE_GAME }, { storage });
    await tab.roll(4);
    expect([tab.stored, tab.told]).toEqual([after(30).slice(0, 300), ["unreadable", "notKept"]]);
  });
});

test.describe("under an open game", () => {
  test("cleared storage is written again at once, with the settings", () => {
    const tab = tabWith(after(9));
    tab.library.settings.set("pace", "slow");
    tab.storage.clear();
    tab.host.sync();
    const reloaded = tab.another();
    expect([reloaded.table.save(), reloaded.library.settings.now.pace]).toEqual([after(9), "slow"]);
  });

  test("a damaged autosave is set aside, and the game written again at once", () => {
    const tab = tabWith(after(9));
    tab.storage.set("chinczyk:current", "chinczyk save 1\nrul");
    tab.host.sync();
    expect([tab.stored, tab.shelved]).toEqual([after(9), ["chinczyk save 1\nrul"]]);
  });

  test("a newer page's game is left alone until this tab plays, and is then kept", async () => {
    const tab = tabWith({ position: MIDDLE_GAME });
    const newer = after(9).replace("save 1", "save 99");
    tab.storage.set("chinczyk:current", newer);
    tab.host.sync();
    expect(tab.stored).toBe(newer);
    await tab.roll(4);
    expect([tab.stored, tab.shelved]).toEqual([tab.table.save(), [newer]]);
  });
});

test("past 50,000 rolls, the last save that opens is kept, and the page says so", async () => {
  const game = new Game({ players: ["red", "blue"] });
  for (let roll = 0; roll < 49_999; roll++) game.roll(1);
  const tab = tabWith(game.save());
  await tab.roll(1);
  expect(tab.told).toEqual([]);
  await tab.roll(1);
  expect([tab.told, tab.state.length, tab.another().state.length]).toEqual([
    ["tooLong"],
    50_001,
    50_000,
  ]);
  expect(tab.host.open(tab.host.freshGame())).toBe(false);
  tab.host.open(tab.host.freshGame(), { mayLose: true });
  expect(tab.library.shelf.list()[0].state.length).toBe(50_000);
});

test("all that release 1 stored opens whole", () => {
  const stored = JSON.parse(data("storage-v1.json"));
  const { table, library, shelved } = new Tab({ storage: new FakeStorage(stored) });
  expect([table.save(), shelved]).toEqual([
    stored["chinczyk:current"],
    [stored["chinczyk:kept:1798160000000"]],
  ]);
  expect(library.settings.now).toMatchObject(JSON.parse(stored["chinczyk:settings"]));
  expect(library.lineUp.first).toBe("drawn");
  expect(library.lineUp.setup()).toMatchObject({
    players: ["red", "green"],
    seats: { red: { name: "Ola" }, green: { bot: "expert" } },
    rules: JSON.parse(stored["chinczyk:line-up"]).rules,
  });
});
