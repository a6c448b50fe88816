// Where things are, in squares from the centre of the board.
import { COLORS, type Color } from "../engine.ts";

export type Point = readonly [x: number, y: number];

/** Eleven squares and a rim. */
export const BOARD_WIDTH = 11.6;
export const LAST_TRACK_STEP = 40;

/** Red's steps 1 to 10. The rest of the track is this, turned. */
const QUARTER: readonly Point[] = [
  [-1, 5],
  [-1, 4],
  [-1, 3],
  [-1, 2],
  [-1, 1],
  [-2, 1],
  [-3, 1],
  [-4, 1],
  [-5, 1],
  [-5, 0],
];

function turned([x, y]: Point, quarters: number): Point {
  return quarters === 0 ? [x, y] : turned([-y, x], quarters - 1);
}

export function seatOf(color: Color): number {
  return COLORS.indexOf(color);
}

/** The square of a step from 1 to 44. */
export function square(color: Color, step: number): Point {
  if (step > LAST_TRACK_STEP) return turned([0, 45 - step], seatOf(color));
  return turned(QUARTER[(step - 1) % 10] ?? [0, 0], seatOf(color) + Math.floor((step - 1) / 10));
}

export function yardCentre(color: Color): Point {
  return turned([-3.6, 3.6], seatOf(color));
}

export function yardSpot(color: Color, slot: number): Point {
  const [x, y] = yardCentre(color);
  return [x + (slot % 2 ? 0.66 : -0.66), y + (slot < 2 ? -0.66 : 0.66)];
}

/** Where each of a colour's pawns stands, for its steps in ascending order. */
export function standings(color: Color, steps: readonly number[]): Point[] {
  return steps.map((step, slot) => (step === 0 ? yardSpot(color, slot) : square(color, step)));
}

/** Where the pawn that would move from a step stands. From the yard, the last one goes. */
export function origin(color: Color, steps: readonly number[], from: number): Point {
  return from === 0 ? yardSpot(color, Math.max(0, steps.lastIndexOf(0))) : square(color, from);
}

export function between([x, y]: Point, [toX, toY]: Point, share: number): Point {
  return [x + (toX - x) * share, y + (toY - y) * share];
}

export function distance([x, y]: Point, [toX, toY]: Point): number {
  return Math.hypot(toX - x, toY - y);
}

/** The CSS that puts an element's corner on a point of the board. */
export function placedAt([x, y]: Point): string {
  return `left:${50 + (100 * x) / BOARD_WIDTH}%;top:${50 + (100 * y) / BOARD_WIDTH}%`;
}
