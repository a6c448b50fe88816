// The name, drawn as strokes, so that the first picture waits for no font.
import { type Art, group, line, put } from "./art.ts";
import { CREAM } from "./palette.ts";

const INKS = ["#d62f34", "#2c9444", "#2f74e0", "#d98a00"];

/** Each letter's left edge, tilt and strokes. The baseline is 0, and small letters are 4 high. */
const LETTERS: readonly [number, number, string][] = [
  [0, -4, "M4.1-5.5C2-6.9 0-5.3 0-3S2 .9 4.1-.5"],
  [6.3, 2, "M0-6.3V0M0-2.9C1-4.5 3.1-4.3 3.1-2.4V0"],
  [11.8, -3, "M0-3.8V0M0-6.1v.01"],
  [14.2, 3, "M0-3.8V0M0-2.9C1-4.5 3.1-4.3 3.1-2.4V0M1.4-6L2.2-6.7"],
  [19.5, -3, "M2.9-3.5C1.3-4.4 0-3.4 0-1.9S1.3 .6 2.9-.3"],
  [24.5, 3, "M0-3.8H2.9L0 0H3"],
  [29.5, -2, "M0-3.8L1.7 0M3.3-3.8L1.6 .6Q1.1 1.9 .1 1.8"],
  [35, 4, "M0-6.3V0M2.9-3.8L.4-2L3 0"],
];

const lettering = (ink: (index: number) => string, width: number, drop = 0): Art =>
  group(
    ...LETTERS.map(([x, tilt, d], index) =>
      put(line(d, ink(index), width), [x - 19, 2.2 + drop], 1, tilt),
    ),
  );

export const LOGO_SIZE: [number, number] = [42, 12.8];
export const LOGO: Art = group(
  lettering(() => "#00000030", 3.2, 0.6),
  lettering(() => CREAM, 3.2),
  lettering((index) => INKS[index % INKS.length] ?? CREAM, 1.7),
);
