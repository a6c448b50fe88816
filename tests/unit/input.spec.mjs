import { keyName } from "../../www/src/platform/keys.ts";
import { RepeatFilter } from "../../www/src/platform/repeat-filter.ts";
import { expect, test } from "../support/seeded.mjs";

/** Each tap is a control and the pause before it. The die is the one control that may be drummed on. */
function accepted(taps) {
  const filter = new RepeatFilter({ doubled: 500, drumming: 1300 });
  let time = 0;
  return taps.map(([control, pause, isInPlace = true]) => {
    time += pause;
    return filter.accepts({
      time,
      control,
      isInPlace,
      isReplaced: true,
      isRepeatable: control === "die",
    });
  });
}

test("a doubled tap counts once, except on the die", () => {
  expect(
    accepted([
      ["undo", 0],
      ["undo", 200],
      ["undo", 600],
    ]),
  ).toEqual([true, false, true]);
  expect(
    accepted([
      ["die", 0],
      ["die", 100],
      ["face", 300],
      ["face", 600],
    ]),
  ).toEqual([true, true, false, true]);
});

test("what appears under a drumming finger waits until it pauses or moves, however long that takes", () => {
  const drumming = [...Array(3).fill(["die", 900]), ...Array(20).fill(["again", 900])];
  expect(accepted(drumming).slice(3)).not.toContain(true);
  expect(accepted([...drumming, ["again", 1400]]).at(-1)).toBe(true);
  expect(accepted([...drumming, ["again", 200, false]]).at(-1)).toBe(true);
});

test("a child who drums on Play gets the die after a moment, and an adult's next tap is never held up", () => {
  expect(accepted([["play", 0], ...Array(10).fill(["die", 300])]).lastIndexOf(false)).toBe(8);
  expect(
    accepted([
      ["menu", 0],
      ["more", 700],
      ["print", 700],
      ["close", 700],
    ]),
  ).not.toContain(false);
});

test("keys mean the same on French and Russian keyboards", () => {
  const pressed = [
    ["&", "Digit1"],
    ["é", "Digit2"],
    ["3", "Numpad3"],
    ["m", "Semicolon"],
    ["г", "KeyU"],
    ["Y", "KeyZ"],
    ["?", "KeyM"],
    ["Enter", "Enter"],
  ];
  expect(pressed.map(([key, code]) => keyName({ key, code }))).toEqual([
    "1",
    "2",
    "3",
    "m",
    "u",
    "y",
    "?",
    "Enter",
  ]);
});
