// Small signs, each about one square wide.
import {
  type Art,
  around,
  box,
  dot,
  group,
  line,
  mirrored,
  oval,
  pen,
  polyline,
  put,
  shape,
  times,
} from "./art.ts";
import { CREAM, GOLD, INK, WHITE } from "./palette.ts";

const STAR_POINTS = times(10, (index) => {
  const [angle, reach] = [(Math.PI * index) / 5, index % 2 ? 0.22 : 0.46];
  return [reach * Math.sin(angle), 0.04 - reach * Math.cos(angle)] as const;
});

export const STAR: Art = shape(`${polyline(STAR_POINTS)}Z`, GOLD, pen("#9a6400", 0.06));
export const CROWN: Art = group(
  shape("M-.36 .3L-.44-.22L-.2 0L0-.34L.2 0L.44-.22L.36 .3z", GOLD, pen("#9a6400", 0.06)),
  dot(0, 0.13, 0.07, "#e5383b"),
);
export const SHIELD: Art = group(
  shape(
    "M0-.44Q.18-.3 .38-.3Q.4 .26 0 .46Q-.4 .26-.38-.3Q-.18-.3 0-.44z",
    "#8d63e0",
    pen("#43268a", 0.07),
  ),
  line("M-.15 0L-.03 .13L.17-.12", WHITE, 0.1),
);
export const BALLOON: Art = group(
  line("M0 .24Q-.1 .36 0 .48", INK, 0.05),
  oval(0, -0.12, 0.31, 0.36, "#ff8a2b", pen("#9c4300", 0.06)),
  line("M-.17-.17Q-.16-.3-.05-.34", WHITE, 0.07),
);
export const FOOTPRINTS: Art = mirrored(
  put(group(oval(0, -0.1, 0.13, 0.22, INK), dot(0, 0.26, 0.1, INK)), [0.21, 0], 1, 12),
);
export const ROBOT: Art = group(
  line("M0-.2V-.38", INK, 0.08),
  dot(0, -0.4, 0.07, INK),
  box(0.8, 0.6, 0.2, CREAM, { at: [0, 0.1], ...pen(INK, 0.08) }),
  mirrored(dot(0.17, 0.08, 0.075, INK)),
);
export const HEART: Art = shape(
  "M0 .4C-.7-.05-.3-.6 0-.2C.3-.6 .7-.05 0 .4z",
  "#ff4f8b",
  pen(WHITE, 0.08),
);
export const NO_ENTRY: Art = group(
  dot(0, 0, 0.42, "#d92b2b", pen(WHITE, 0.08)),
  line("M-.22 0H.22", WHITE, 0.15),
);
export const PUFF: Art = group(around(7, dot(0, -0.36, 0.24, WHITE)), dot(0, 0, 0.34, WHITE));
export const WALL: Art = group(
  box(0.92, 0.36, 0.06, "#b9552f", pen("#5e2410", 0.05)),
  line("M-.43 0H.43M-.15-.15V0M.15-.15V0M-.3 0V.15M0 0V.15M.3 0V.15", "#ffe2c4", 0.035),
);

export function flower(petal: string, heart: string): Art {
  return group(around(6, oval(0, -0.62, 0.36, 0.46, petal)), dot(0, 0, 0.38, heart));
}
