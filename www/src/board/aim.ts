// What a touch on the board means, while a move is due.
import type { Move } from "../engine.ts";
import { distance, type Point } from "./art.ts";
import type { Scene } from "./scene.ts";

/** How far beside something a finger may land, in squares. */
const NEAR_MISS = 1.2;

export interface Aim {
  from: number;
  /** None if that piece cannot move. */
  move?: Move;
  /** On the piece, not on its landing square: so it can be carried. */
  isPiece: boolean;
  /** On its very square. */
  isExact: boolean;
}

const isWithin = ([x, y]: Point, [centreX, centreY]: Point, half: number): boolean =>
  Math.abs(x - centreX) <= half && Math.abs(y - centreY) <= half;

/** The square under the finger decides. Failing that, the nearest thing that is on offer. */
export function aimAt(
  point: Point,
  { layout, state }: Scene,
  moves: readonly Move[],
): Aim | undefined {
  const { turn } = state;
  const origin = (from: number): Point => layout.origin(turn, state.pawns[turn] ?? [], from);
  const offers = [
    ...moves.map((move) => ({ from: move.from, move, isPiece: true, at: origin(move.from) })),
    ...[...moves]
      .reverse()
      .map((move) => ({ from: move.from, move, isPiece: false, at: layout.square(turn, move.to) })),
  ];
  const blocked = state.blocked.map(({ from }) => ({ from, isPiece: true, at: origin(from) }));
  const exact = [...offers, ...blocked].find(({ from, isPiece, at }) =>
    // Any of the waiting pawns is as good as another.
    from === 0 && isPiece
      ? isWithin(point, layout.nest(turn), Math.min(layout.yard.gap, layout.yard.width / 2)) &&
        isWithin(point, layout.yardCentre(turn), layout.yard.width / 2)
      : isWithin(point, at, 0.5),
  );
  if (exact) return { ...exact, isExact: true };
  const [nearest] = offers.sort((a, b) => distance(point, a.at) - distance(point, b.at));
  if (nearest && distance(point, nearest.at) <= NEAR_MISS) return { ...nearest, isExact: false };
  const entry = offers.find(({ from, isPiece }) => from === 0 && isPiece);
  const isInYard = isWithin(point, layout.yardCentre(turn), layout.yard.width / 2);
  return entry && isInYard ? { ...entry, isExact: false } : undefined;
}

/** Whether a piece that is let go here was meant to make its move. */
export function isNearRoute(point: Point, { layout, state }: Scene, { from, path }: Move): boolean {
  const { turn } = state;
  const squares = [
    layout.origin(turn, state.pawns[turn] ?? [], from),
    ...path.map((step) => layout.square(turn, step)),
  ];
  const isLeavingYard =
    from === 0 && isWithin(point, layout.yardCentre(turn), layout.yard.width / 2);
  return isLeavingYard || squares.some((square) => distance(point, square) <= NEAR_MISS);
}
