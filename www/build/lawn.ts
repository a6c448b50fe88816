// The grass behind every screen, as one repeating tile. Its colours follow the theme.
import { dot, group, line, oval, type Point, put } from "../src/board/art.ts";
import { shapesOf } from "../src/board/svg.ts";

const [WIDTH, HEIGHT] = [420, 460];
const TUFTS: Point[] = [
  [30, 40],
  [150, 22],
  [270, 70],
  [380, 36],
  [90, 140],
  [215, 165],
  [335, 190],
  [24, 250],
  [140, 280],
  [280, 300],
  [395, 320],
  [70, 380],
  [200, 410],
  [325, 430],
];
const FLOWERS: Point[] = [
  [72, 78],
  [318, 122],
  [178, 228],
  [388, 256],
  [36, 322],
  [252, 372],
];

const tile = group(
  oval(110, 90, 100, 46, "var(--patch)"),
  oval(320, 230, 90, 52, "var(--patch)"),
  oval(130, 370, 112, 50, "var(--patch)"),
  line(TUFTS.map((at) => `M${at}v-10m-8 3l2 7m12 0l2-7`).join(""), "var(--blade)", 2.4),
  ...FLOWERS.map((at) =>
    put(
      group(
        line("M0-4v.1M3.8-1.2v.1M2.4 3.2v.1M-2.4 3.2v.1M-3.8-1.2v.1", "var(--petal)", 5.4),
        dot(0, 0, 2.2, "var(--pollen)"),
      ),
      at,
    ),
  ),
);

export const LAWN: string = `<svg id="lawn" aria-hidden="true" stroke-linecap="round"><pattern id="grass" width="${WIDTH}" height="${HEIGHT}" patternUnits="userSpaceOnUse">${shapesOf(tile)}</pattern><rect width="100%" height="100%" fill="url(#grass)"/></svg>`;
