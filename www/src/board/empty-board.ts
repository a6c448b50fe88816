import { COLORS, type Color } from "../engine.ts";
import { type Art, label, oval, polyline, roundedSquare } from "./art.ts";
import { emblem } from "./figures.ts";
import { BOARD_WIDTH, LAST_TRACK_STEP, seatOf, square, yardCentre, yardSpot } from "./geometry.ts";

const SQUARE = oval(0.41);
export const YARD = roundedSquare(1.8, 0.6);
const ARROW = "M0 .22V-.2M-.19-.02L0-.22L.19-.02";

const range = (from: number, to: number): number[] =>
  Array.from({ length: to - from + 1 }, (_, index) => from + index);

function yard(color: Color): Art[] {
  const corners = [-1, 1].flatMap((x) =>
    [-1, 1].map((y) => emblem(color, `on-${color}`, 0.2, [1.36 * x, 1.36 * y])),
  );
  const panel: Art[] = [
    { d: YARD, fill: color, stroke: `${color}-deep`, width: 0.06 },
    { d: oval(1.55), fill: `${color}-soft`, stroke: `${color}-deep`, width: 0.04 },
    ...corners,
  ];
  const spots = range(0, 3).map((slot): Art => {
    const spot: Art = { d: oval(0.47), fill: "square", stroke: color, width: 0.05 };
    return {
      at: yardSpot(color, slot),
      parts: [spot, { ...emblem(color, color, 0.24), alpha: 0.6 }],
    };
  });
  return [{ at: yardCentre(color), parts: panel }, ...spots];
}

function base(color: Color): Art[] {
  return [..."abcd"].map((letter, index): Art => {
    const parts: Art[] = [
      { d: SQUARE, fill: `${color}-soft`, stroke: color, width: 0.09 },
      emblem(color, color, 0.13, [0, -0.19]),
      label(letter, "ink", 0.36, [0, 0.15]),
    ];
    return { at: square(color, LAST_TRACK_STEP + 1 + index), parts };
  });
}

function start(color: Color): Art {
  const parts: Art[] = [
    { d: SQUARE, fill: color, stroke: `${color}-deep`, width: 0.06 },
    { d: ARROW, stroke: `on-${color}`, width: 0.1, turn: 90 * seatOf(color) },
  ];
  return { at: square(color, 1), parts };
}

/** The corners of colours that do not play are faded. */
export function emptyBoard(players: readonly Color[]): Art {
  const track = range(1, LAST_TRACK_STEP).map((step) => square("red", step));
  const lane = (color: Color): Art => ({
    d: polyline([square(color, LAST_TRACK_STEP), square(color, 44)]),
    stroke: color,
    width: 0.16,
  });
  const veil = (color: Color): Art =>
    !players.includes(color) && {
      d: YARD,
      at: yardCentre(color),
      scale: 1.03,
      fill: "paper",
      alpha: 0.7,
    };
  const compass = COLORS.map(
    (color): Art => ({ d: "M0 0L-.26 .26L0 .44L.26 .26Z", fill: color, turn: 90 * seatOf(color) }),
  );
  return {
    parts: [
      {
        d: roundedSquare(BOARD_WIDTH / 2 - 0.07, 0.62),
        fill: "paper",
        stroke: "wood",
        width: 0.14,
      },
      { d: `${polyline(track)}Z`, stroke: "line", width: 0.09 },
      ...COLORS.map(lane),
      ...track.map((at): Art => ({ d: SQUARE, at, fill: "square", stroke: "line", width: 0.055 })),
      ...COLORS.flatMap((color) => [...yard(color), veil(color), ...base(color), start(color)]),
      ...compass,
    ],
  };
}
