// Before the first roll, each player's animal flies once round the road, from its yard to its base.
import { animal } from "../board/animals.ts";
import { type Art, between, dot, faded, group, pen, put, times } from "../board/art.ts";
import { door } from "../board/backdrop.ts";
import type { Layout } from "../board/layout.ts";
import { HUES, WHITE } from "../board/palette.ts";
import type { Color } from "../engine.ts";
import { ease, part } from "./easing.ts";
import { wings } from "./gaits.ts";

/** The dots that it leaves on the stones, and the flying animal itself. */
export function flight(layout: Layout, color: Color, progress: number): [Art, Art] {
  const gate = layout.lastTrackStep;
  const steps = (gate + 1) * (0.3 * ease(part(progress, 0, 0.85)) + 0.7 * part(progress, 0, 0.85));
  const passed = Math.floor(steps);
  const at = between(layout.stone(color, passed), layout.stone(color, passed + 1), steps - passed);
  const mark = dot(0, 0, 0.17, HUES[color].body, pen(WHITE, 0.05));
  const trail = times(Math.max(0, Math.min(passed, gate) - 1), (index) =>
    put(mark, layout.stone(color, index + 2)),
  );
  const flier = group(wings(Math.sin(progress * 110)), animal(color, "happy"));
  const fade = 1 - part(progress, 0.9, 1);
  return [
    group(faded(group(...trail), fade), door(layout, color, fade * part(steps, gate - 3, gate))),
    faded(put(flier, at, 1.05 * part(progress, 0, 0.05)), fade),
  ];
}
