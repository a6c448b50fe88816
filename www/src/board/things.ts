// Sixteen things that a three-year-old can name: for choices between homes, and as presents.
// Each fits into one unit.
import type { Picture } from "../engine.ts";
import { type Art, box, dot, group, line, mirrored, oval, pen, put, shape } from "./art.ts";
import { CREAM, GOLD, INK, WHITE } from "./palette.ts";
import { STAR } from "./symbols.ts";

const EDGE = pen(INK, 0.032);
const [RED, BLUE, GREEN, PINK, ORANGE] = ["#e5383b", "#2f74e0", "#3fa45a", "#ff7db0", "#ff9a2b"];
const [BROWN, GREY, PURPLE] = ["#b9793f", "#aab4c4", "#8d63e0"];

const part = (d: string, fill: string): Art => shape(d, fill, EDGE);
const ball = (x: number, y: number, radius: number, fill: string): Art =>
  dot(x, y, radius, fill, EDGE);
const egg = (x: number, y: number, a: number, b: number, fill: string): Art =>
  oval(x, y, a, b, fill, EDGE);
const block = (x: number, y: number, width: number, height: number, fill: string): Art =>
  box(width, height, 0.03, fill, { at: [x, y], ...EDGE });
/** A thick line with an outline. */
const rod = (d: string, fill: string, width: number): Art =>
  group(line(d, INK, width + 0.064), line(d, fill, width));
const eye = (x: number, y: number): Art => dot(x, y, 0.032, INK);

export const THINGS: Record<Picture, Art> = {
  apple: group(
    rod("M0-.22Q-.02-.34 .03-.42", BROWN, 0.03),
    part(
      "M0-.22C.3-.38 .47-.1 .38 .14C.3 .4 .14 .48 0 .41C-.14 .48-.3 .4-.38 .14C-.47-.1-.3-.38 0-.22z",
      RED,
    ),
    part("M.04-.32Q.14-.5 .33-.44Q.24-.26 .04-.32z", GREEN),
    line("M-.27 0Q-.26-.12-.17-.15", WHITE, 0.05),
  ),
  ball: group(
    dot(0, 0, 0.43, WHITE),
    ...[RED, GOLD, BLUE].map((fill, index) =>
      put(
        shape("M0 0Q-.12-.22 0-.43A.43 .43 0 0 1 .372-.215Q.13-.21 0 0z", fill),
        [0, 0],
        1,
        120 * index,
      ),
    ),
    dot(0, 0, 0.43, undefined, EDGE),
    ball(0, 0, 0.06, WHITE),
  ),
  banana: group(
    part("M.24-.33L.26-.45L.37-.43L.35-.3z", BROWN),
    part("M.23-.33L.36-.31C.52 .2 .05 .56-.43 .3L-.44 .2C-.06 .2 .2 0 .23-.33z", "#ffdf45"),
    line("M.3-.2C.3 .14 0 .34-.33 .27", "#d9a400", 0.025),
  ),
  boat: group(
    line("M0-.45V.2", INK, 0.04),
    part("M.04-.42Q.32-.2 .36 .1H.04z", WHITE),
    part("M-.05-.3L-.33 .1H-.05z", GOLD),
    part("M-.44 .17H.44L.28 .4H-.28z", RED),
    line(
      "M-.45 .43q.075 .07 .15 0q.075 .07 .15 0q.075 .07 .15 0q.075 .07 .15 0q.075 .07 .15 0q.075 .07 .15 0",
      BLUE,
      0.05,
    ),
  ),
  butterfly: group(
    mirrored(
      part("M0 .02C.3-.04 .46 .2 .32 .36C.18 .48 .02 .3 0 .02z", PINK),
      part("M0 0C.08-.42 .44-.46 .46-.22C.48 0 .24 .1 0 0z", PURPLE),
      dot(0.28, -0.18, 0.07, GOLD),
      dot(0.21, 0.23, 0.05, WHITE),
      line("M.01-.22Q.04-.38 .12-.43", INK, 0.028),
    ),
    oval(0, 0.06, 0.055, 0.24, INK),
    dot(0, -0.2, 0.07, INK),
  ),
  cat: group(
    rod("M.16 .38Q.46 .38 .4 .06", ORANGE, 0.06),
    egg(0, 0.22, 0.23, 0.23, ORANGE),
    mirrored(part("M.08-.3L.27-.46L.29-.18z", ORANGE), egg(0.1, 0.42, 0.08, 0.05, CREAM)),
    egg(0, -0.13, 0.3, 0.23, ORANGE),
    mirrored(
      eye(0.12, -0.16),
      line("M.17-.07L.41-.12M.17-.03L.4 .02M0-.06q.03 .08 .08 .03", INK, 0.02),
    ),
    shape("M-.04-.1H.04L0-.05z", RED),
  ),
  elephant: group(
    line("M.42 0q.06 .06 .04 .16", INK, 0.03),
    block(-0.03, 0.27, 0.15, 0.26, GREY),
    block(0.28, 0.27, 0.15, 0.26, GREY),
    egg(0.12, 0.02, 0.32, 0.25, GREY),
    rod("M-.3-.1Q-.42 .1-.36 .22Q-.36 .3-.44 .29", GREY, 0.07),
    ball(-0.2, -0.14, 0.2, GREY),
    line("M-.31-.08L-.36 .04", GREY, 0.07),
    egg(-0.02, -0.12, 0.14, 0.21, "#cdb9d0"),
    eye(-0.27, -0.18),
  ),
  giraffe: group(
    rod("M-.05 .2V.46M.24 .2V.46", GOLD, 0.045),
    line("M.33 .08q.08 .04 .07 .16M-.13-.38l-.01-.1M-.06-.37l.03-.1", INK, 0.032),
    part(
      "M-.16-.3L-.04-.34L.05 .02H.26Q.37 .06 .33 .18Q.31 .26 .22 .26H-.04Q-.14 .22-.14 .1z",
      GOLD,
    ),
    egg(-0.19, -0.32, 0.16, 0.085, GOLD),
    ...[
      [-0.07, -0.14],
      [-0.05, 0.01],
      [0.01, 0.16],
      [0.13, 0.09],
      [0.24, 0.16],
    ].map(([x = 0, y = 0]) => dot(x, y, 0.042, "#a8621f")),
    dot(-0.17, -0.34, 0.022, INK),
  ),
  key: put(
    group(
      part("M-.1-.06H.5V.2H.41V.06H.34V.17H.25V.06H-.1z", GOLD),
      ball(-0.28, 0, 0.22, GOLD),
      ball(-0.31, 0, 0.085, WHITE),
    ),
    [0, 0],
    1,
    40,
  ),
  lollipop: group(
    rod("M0 .1V.46", WHITE, 0.04),
    ball(0, -0.15, 0.31, PINK),
    line(
      "M0-.15a.04 .04 0 0 1 .08 0a.1 .1 0 0 1-.2 0a.16 .16 0 0 1 .32 0a.22 .22 0 0 1-.44 0",
      WHITE,
      0.055,
    ),
  ),
  mushroom: group(
    part("M-.12 0Q-.22 .44-.1 .44H.1Q.22 .44 .12 0z", CREAM),
    part("M-.45 .04Q-.42-.42 0-.42Q.42-.42 .45 .04Q0 .14-.45 .04z", "#c2562e"),
    dot(-0.22, -0.12, 0.075, WHITE),
    dot(0.02, -0.26, 0.065, WHITE),
    dot(0.22, -0.08, 0.08, WHITE),
  ),
  rocket: put(
    group(
      part("M-.09 .28Q-.1 .44 0 .56Q.1 .44 .09 .28z", ORANGE),
      mirrored(part("M.14 .02Q.32 .16 .29 .38L.11 .26z", RED)),
      part("M0-.54Q.3-.2 .13 .3H-.13Q-.3-.2 0-.54z", WHITE),
      part("M0-.54Q.1-.43 .145-.29H-.145Q-.1-.43 0-.54z", RED),
      ball(0, -0.09, 0.085, "#6cc3f5"),
    ),
    [0, 0],
    1,
    35,
  ),
  star: group(STAR, mirrored(eye(0.08, 0)), line("M-.06 .1q.06 .06 .12 0", INK, 0.028)),
  teddy: group(
    mirrored(
      egg(0.26, 0.12, 0.1, 0.08, BROWN),
      ball(0.19, -0.37, 0.095, BROWN),
      dot(0.2, -0.38, 0.04, "#f3cd9c"),
    ),
    egg(0, 0.2, 0.21, 0.23, BROWN),
    oval(0, 0.22, 0.11, 0.13, "#f3cd9c"),
    mirrored(ball(0.2, 0.37, 0.1, BROWN), dot(0.2, 0.38, 0.045, "#f3cd9c")),
    egg(0, -0.19, 0.24, 0.21, BROWN),
    oval(0, -0.12, 0.1, 0.08, "#f3cd9c"),
    mirrored(eye(0.1, -0.24)),
    oval(0, -0.15, 0.04, 0.03, INK),
  ),
  train: group(
    ball(-0.2, -0.39, 0.07, WHITE),
    part("M-.3 0L-.35-.25H-.13L-.18 0z", GOLD),
    box(0.56, 0.3, 0.09, GREEN, { at: [-0.15, 0.1], ...EDGE }),
    block(0.24, 0, 0.36, 0.5, RED),
    block(0.24, -0.28, 0.46, 0.08, BLUE),
    block(0.24, -0.08, 0.18, 0.16, WHITE),
    ...[-0.3, -0.06].map((x) => group(ball(x, 0.33, 0.1, GOLD), eye(x, 0.33))),
    ball(0.25, 0.28, 0.15, GOLD),
    eye(0.25, 0.28),
  ),
  umbrella: group(
    line("M0-.47V.34q0 .11-.1 .11t-.1-.1", INK, 0.05),
    part("M-.46 .04A.46 .44 0 0 1 .46 .04q-.15-.13-.3 0q-.16-.13-.32 0q-.15-.13-.3 0z", BLUE),
    part("M0-.4Q.18-.24 .16 .04q-.16-.13-.32 0Q-.18-.24 0-.4z", "#8cd3ff"),
  ),
};
