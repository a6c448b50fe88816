import { COLORS } from "../engine.ts";
import { standing } from "./animals.ts";
import { type Art, around, box, dot, group, pen, put } from "./art.ts";
import { flatDie } from "./die.ts";
import { inCorner } from "./layout.ts";
import { CREAM } from "./palette.ts";

/** One unit wide. The animals keep clear of the corners, which a launcher may cut off. */
export const APP_ICON: Art = group(
  box(1, 1, 0, "#8cc47c"),
  dot(0, 0, 0.27, undefined, pen("#b98f52", 0.2)),
  dot(0, 0, 0.27, undefined, pen("#f0d9a6", 0.18)),
  around(4, dot(0, 0.27, 0.06, CREAM)),
  ...COLORS.map((color) => put(standing(color, "happy"), inCorner(color, [0.185, 0.185]), 0.31)),
);

/** For the browser's tab, where four animals would be too small to see. */
export const FAVICON: Art = put(flatDie(5, "red"), [0, 0], 0.5);
