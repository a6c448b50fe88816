// What is drawn on single squares. No mark leaves its own.
import { COLORS, type Color, type Move } from "../engine.ts";
import { type Art, box, dot, faded, group, label, type Point, pen, put } from "./art.ts";
import { GOLD, HUES, WHITE } from "./palette.ts";
import type { Scene } from "./scene.ts";
import { FOOTPRINTS } from "./symbols.ts";

const stamp = (key: string, draw: () => Art): Art => ({ key, span: 1.04, draw });

/** Around a piece that can move. */
export function frame(color: Color, isChosen = false): Art {
  return stamp(`frame ${color} ${isChosen}`, () =>
    group(box(1, 1, 0.27, HUES[color].edge), box(0.85, 0.85, 0.2, isChosen ? GOLD : WHITE)),
  );
}

/** Where a piece would land. */
export function ring(color: Color, count?: number): Art {
  const { body, edge } = HUES[color];
  return stamp(`ring ${color} ${count}`, () =>
    group(
      dot(0, 0, 0.485, edge),
      dot(0, 0, 0.41, WHITE, pen(body, 0.1)),
      count ? label(count, edge, 0.62) : dot(0, 0, 0.15, body, pen(edge, 0.03)),
    ),
  );
}

export function footstep(color: Color, count: number): Art {
  return stamp(`step ${color} ${count}`, () =>
    group(dot(0, 0, 0.33, HUES[color].edge, pen(WHITE, 0.05)), label(count, WHITE, 0.52)),
  );
}

/** A square that is still to be counted. */
export function steppingStone(color: Color): Art {
  return stamp(`stone ${color}`, () => box(0.8, 0.8, 0.3, "#fff0a0", pen(HUES[color].body, 0.08)));
}

/** On a square that is taken, a number sits in a corner. */
export function cornerNumber(color: Color, count: number, [x, y]: Point): Art {
  return put(footstep(color, count), [x - 0.24, y + 0.24], 0.7);
}

export interface Marks {
  under: Art[];
  over: Art[];
}

/** Numbers along some steps. `last` takes the last one's place. */
export function numbered(scene: Scene, color: Color, steps: readonly number[], last?: Art): Marks {
  const marks: Marks = { under: [], over: [] };
  for (const [index, step] of steps.entries()) {
    const [x, y] = scene.layout.square(color, step);
    const isTaken = scene.pieces.some(({ at }) => at[0] === x && at[1] === y);
    marks.under.push(
      put((index === steps.length - 1 && last) || (!isTaken && footstep(color, index + 1)), [x, y]),
    );
    if (isTaken) marks.over.push(cornerNumber(color, index + 1, [x, y]));
  }
  return marks;
}

export function route(scene: Scene, { from, path }: Move): Marks {
  const { turn } = scene.state;
  return numbered(scene, turn, path, ring(turn, from === 0 ? undefined : path.length));
}

/** Faint prints where the last move went: nothing like an offer. */
export function trace(
  { layout }: Scene,
  { color, from, path }: { color: Color; from: number; path: number[] },
): Art[] {
  const squares = [from, ...path]
    .filter((step) => step > 0)
    .map((step) => layout.square(color, step));
  const prints = stamp("prints", () => faded(FOOTPRINTS, 0.3));
  return squares.slice(0, -1).map(([x, y], index) => {
    const [toX, toY]: Point = squares[index + 1] ?? [x, y];
    // The starts and the base keep their own signs.
    const isStart = COLORS.some((owner) => `${layout.square(owner, 1)}` === `${[x, y]}`);
    if (isStart || layout.baseSteps.includes(from + index)) return false;
    const cover = dot(0, 0, 0.26, "var(--tile)");
    return put(
      group(cover, put(prints, [0, 0], 0.55, 90 + (Math.atan2(toY - y, toX - x) * 180) / Math.PI)),
      [x, y],
    );
  });
}
