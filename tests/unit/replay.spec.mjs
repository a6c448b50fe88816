import { expect, test } from "@playwright/test";
import { chanceOfWait, longestWait } from "../../www/src/views/replay/dice-odds.ts";
import { Recording } from "../../www/src/views/replay/recording.ts";
import { seededRandom } from "../support/random.mjs";
import { played, tabWith } from "./rig.mjs";

test("another try begins with the studied roll, drawn from its key, and no undo loses it", async () => {
  const recording = new Recording(played({ seed: "2", rules: "preschool" }, 12));
  const { rolled } = recording.rolls[9];
  const tab = tabWith(recording.branch(9, rolled.die));
  expect(tab.table.history).toEqual([[{ ...rolled, typed: false }]]);
  await tab.move(tab.table.snapshot.moves[0].from);
  tab.table.undo();
  tab.table.undo();
  expect([tab.position, tab.state.die]).toEqual([recording.after(9).position, rolled.die]);
});

test("the stated odds of a wait agree with simulation", () => {
  expect(longestWait([1, 2, 6, 1, 2, 3, 6, 6, 4])).toBe(3);
  const [random, games] = [seededRandom(6), 20_000];
  for (const rolls of [5, 30, 85, 300]) {
    const waits = Array.from({ length: games }, () =>
      longestWait(Array.from({ length: rolls }, () => 1 + random(6))),
    );
    for (const wait of [0, 1, 5, 10, 20, 30, 45]) {
      const [stated, seen] = [
        chanceOfWait(wait, rolls),
        waits.filter((longest) => longest >= wait).length / games,
      ];
      const standardError = Math.sqrt(Math.max(0, stated * (1 - stated)) / games);
      expect(Math.abs(seen - stated), `${wait} in ${rolls}`).toBeLessThanOrEqual(
        4 * standardError + 1e-9,
      );
    }
  }
});
