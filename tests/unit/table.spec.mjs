import { expect, test } from "@playwright/test";
import { Game } from "../../www/src/engine.ts";
import { MIDDLE_GAME, seedRolling } from "../support/engine.mjs";
import { STEP, Tab, tabWith } from "./rig.mjs";

const COMPUTER = { blue: { bot: "greedy" } };
const RACE = "red:0,0,0,38 blue:0,0,0,9 turn:red";

test.describe("turns", () => {
  test("an action is stored before it is shown, and nothing is taken until it has been", async () => {
    const tab = tabWith({ position: MIDDLE_GAME });
    const { table } = tab;
    table.roll(table.revision, 4);
    expect([table.phase, Game.load(tab.stored).state().die]).toEqual(["busy", 4]);
    table.move(table.revision, 17);
    await tab.clock.run(STEP);
    expect([table.phase, tab.position]).toEqual(["move", MIDDLE_GAME]);
    await tab.move(17);
    expect(tab.steps[1].events.map(({ kind }) => kind)).toEqual(["moved", "captured", "turn"]);
    expect(table.history).toEqual(Game.load(tab.stored).history());
  });

  test("an intent from an earlier phase, or for a move not on offer, is dropped", async () => {
    const tab = tabWith({ position: "red:0,0,0,0 blue:0,0,0,7 turn:red" });
    const stale = tab.table.revision;
    await tab.roll(3);
    tab.table.roll(stale, 2);
    expect(tab.state.length).toBe(1);
    await tab.roll(2);
    await tab.move(0);
    expect(tab.state).toMatchObject({ length: 2, die: 2 });
  });

  test("a forced move waits for a tap unless the setting plays it, and never after an undo", async () => {
    const tab = tabWith({ position: "red:0,0,0,7 blue:0,0,0,0 turn:red" });
    await tab.roll(3);
    await tab.clock.run(5000);
    expect(tab.table.phase).toBe("move");
    tab.table.pause("dialog", true);
    tab.library.settings.set("autoMove", true);
    tab.table.pause("dialog", false);
    await tab.clock.run(5000);
    expect(tab.position).toBe("red:0,0,0,10 blue:0,0,0,0 turn:blue");
    tab.table.undo();
    await tab.clock.run(5000);
    expect(tab.table.phase).toBe("move");
  });

  test("computers play a whole game by themselves, and leave no timer behind", async () => {
    const seats = { red: { bot: "gentle" }, ...COMPUTER };
    const tab = tabWith({ players: ["red", "blue"], seats, rules: "toddler", seed: "1" });
    await tab.clock.run(3_600_000);
    expect([tab.table.phase, tab.clock.timers.size]).toEqual(["over", 0]);
    expect(Game.load(tab.stored).state().over).toBe(true);
  });
});

test.describe("undo", () => {
  test("goes back over the computer's turn and over passes, and the dice stay the same", async () => {
    const first = tabWith({ position: RACE, seats: COMPUTER, seed: seedRolling(2, 3, 5, 1) });
    const playOn = async (tab) => {
      await tab.move(38);
      await tab.clock.run(1000);
      await tab.roll();
      await tab.clock.run(1000);
    };
    const latest = "red:0,0,0,40 blue:0,0,0,13 turn:red";
    expect(first.table.canUndo).toBe(false);
    await first.roll();
    await playOn(first);
    expect(first.position).toBe(latest);
    first.table.undo();
    expect([first.position, first.table.phase, first.table.canUndo]).toEqual([RACE, "move", false]);

    const reloaded = first.another();
    reloaded.table.redo();
    expect([reloaded.position, reloaded.table.canRedo]).toEqual([latest, false]);
    reloaded.table.undo();
    await playOn(reloaded);
    expect(reloaded.position).toBe(latest);
  });

  test("takes back a typed-in roll, and cuts its show short", async () => {
    const tab = tabWith({ position: MIDDLE_GAME });
    tab.table.roll(tab.table.revision, 3);
    tab.table.undo();
    expect([tab.table.phase, tab.clock.timers.size]).toEqual(["roll", 0]);
    await tab.roll(4);
    expect(tab.table.history).toEqual([[{ kind: "rolled", color: "red", die: 4, typed: true }]]);
  });

  test("drops the answer of a computer that was still thinking", async () => {
    let answer;
    const chooseMove = () => new Promise((resolve) => (answer = resolve));
    const tab = tabWith(
      { position: RACE, seats: COMPUTER, seed: seedRolling(2, 3) },
      { chooseMove },
    );
    await tab.roll();
    await tab.move(38);
    await tab.clock.run(1000);
    tab.table.undo();
    answer(9);
    await tab.clock.run(1000);
    expect([tab.position, tab.table.phase]).toEqual([RACE, "move"]);
  });
});

test.describe("pausing", () => {
  test("the computer waits until every reason has gone", async () => {
    const tab = tabWith({ position: RACE.replace("turn:red", "turn:blue"), seats: COMPUTER });
    for (const reason of ["dialog", "hidden"]) tab.table.pause(reason, true);
    tab.table.pause("dialog", false);
    await tab.clock.run(60_000);
    expect(tab.state.length).toBe(0);
    tab.table.pause("hidden", false);
    await tab.clock.run(1000);
    expect(tab.state.turn).toBe("red");
  });

  test("what is being shown runs to its end", async () => {
    const tab = tabWith({ position: MIDDLE_GAME });
    tab.table.roll(tab.table.revision, 4);
    tab.table.pause("dialog", true);
    expect(tab.table.phase).toBe("busy");
    await tab.clock.run(STEP);
    expect(tab.table.phase).toBe("move");
  });
});

test.describe("two tabs", () => {
  test("one that has heard nothing takes the newer game, and never writes over it", async () => {
    const leader = tabWith({ position: MIDDLE_GAME });
    const deaf = leader.another();
    await leader.roll(4);
    await leader.move(17);
    const newest = leader.stored;
    await deaf.roll(1);
    expect([deaf.stored, deaf.position]).toEqual([newest, leader.position]);
  });

  test("the follower leaves the computer to the leader, and takes over when that has gone", async () => {
    const leader = tabWith({ position: RACE, seats: COMPUTER, seed: seedRolling(2, 3) });
    const follower = leader.another();
    await leader.roll();
    leader.table.pause("hidden", true);
    await leader.move(38);
    follower.host.sync();
    await follower.clock.run(3000);
    expect(follower.position).toBe("red:0,0,0,40 blue:0,0,0,9 turn:blue");
    await follower.clock.run(2000);
    expect(follower.position).toBe("red:0,0,0,40 blue:0,0,0,12 turn:red");
  });

  test("a new game in one puts aside what the other has played meanwhile", async () => {
    const leader = tabWith({ position: MIDDLE_GAME });
    const deaf = leader.another();
    await leader.roll(4);
    const newest = leader.stored;
    deaf.host.open(deaf.host.freshGame());
    expect(deaf.shelved).toEqual([newest]);
  });

  test("each keeps the other's settings", () => {
    const one = new Tab();
    const other = one.another();
    one.library.settings.set("pace", "fast");
    other.library.settings.set("muted", true);
    expect(one.another().library.settings.now).toMatchObject({ pace: "fast", muted: true });
  });
});
