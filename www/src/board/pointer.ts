// What a tap on the board means. Small fingers miss, so a near miss counts.
import type { Move, State } from "../engine.ts";
import { distance, type Point, square } from "./geometry.ts";
import { moversOf } from "./scene.ts";

const ON_SQUARE = 0.5;
const NEAR = 1.2;

interface Target {
  from: number;
  at: Point;
}

function nearest(targets: Target[], point: Point, within: number): number | undefined {
  const gap = (target: Target): number => distance(target.at, point);
  return targets.filter((target) => gap(target) <= within).sort((a, b) => gap(a) - gap(b))[0]?.from;
}

/** The step of the mover's pawn that a tap is meant for, whether or not that pawn can move. */
export function pawnMeantBy(
  point: Point,
  state: State,
  moves: readonly Move[],
): number | undefined {
  const pawnsOn = ({ from }: { from: number }): Target[] =>
    moversOf(state, from).map((at) => ({ from, at }));
  const movable = moves.flatMap(pawnsOn);
  const blocked = state.blocked.flatMap(pawnsOn);
  const landings = moves.map(({ from, to }) => ({ from, at: square(state.turn, to) }));
  return (
    nearest([...movable, ...landings, ...blocked], point, ON_SQUARE) ??
    nearest(movable, point, NEAR) ??
    nearest(landings, point, NEAR) ??
    nearest(blocked, point, NEAR)
  );
}
