import { COLORS } from "../engine.ts";
import { standing } from "./animals.ts";
import { type Art, box, group, put } from "./art.ts";
import { seatOf, turned } from "./layout.ts";
import { HUES } from "./palette.ts";

/** One unit wide. The animals keep clear of the corners, which a launcher may cut off. */
export const APP_ICON: Art = group(
  ...COLORS.map((color) =>
    put(box(0.5, 0.5, 0, HUES[color].home), turned([-0.25, 0.25], seatOf(color))),
  ),
  ...COLORS.map((color) =>
    put(standing(color, "happy"), turned([-0.175, 0.175], seatOf(color)), 0.33),
  ),
);
