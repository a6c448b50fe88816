// The die is a rounded cube, seen without perspective: so each face is a flat picture, sheared.
import type { Color } from "../engine.ts";
import { animal } from "./animals.ts";
import {
  type Art,
  box,
  dot,
  GLOSS,
  group,
  oval,
  type Point,
  pen,
  polyline,
  put,
  shape,
} from "./art.ts";
import { CREAM, GOLD, HUES, INK, SHADOW } from "./palette.ts";

export const DIE_SPAN = 3;

type Vector = readonly [x: number, y: number, z: number];

/** The places of the pips, on a grid of three by three. */
const PIPS = ["", "4", "26", "246", "0268", "02468", "036258"];
/** For each face in front: those to its right and below it. Opposite faces add up to seven. */
const NEIGHBOURS: Record<number, Point> = {
  1: [2, 3],
  2: [6, 3],
  3: [2, 6],
  4: [2, 1],
  5: [1, 3],
  6: [5, 3],
};
const CORNER = 0.36;
/** At rest it leans back a little, which shows that it is a cube and keeps the result square. */
const LEAN: Vector = [0.17, -0.09, -0.08];

export function pips(face: number, ink: string, counted = 0): Art {
  const pip = (place: string, index: number): Art => {
    const [x, y] = [((+place % 3) - 1) * 0.47, (Math.floor(+place / 3) - 1) * 0.47];
    return index < counted ? dot(x, y, 0.19, GOLD, pen(INK, 0.07)) : dot(x, y, 0.18, ink);
  };
  return group(...[...(PIPS[face] ?? "")].map(pip));
}

/** One face, two units wide. */
export function flatDie(face: number, color?: Color): Art {
  const { body, edge, mark } = color ? HUES[color] : { body: CREAM, edge: INK, mark: INK };
  return group(box(1.86, 1.86, 0.44, body, pen(edge, 0.12)), put(pips(face, mark), [0, 0], 1.05));
}

function rotated([x, y, z]: Vector, [pitch, yaw, roll]: Vector): Vector {
  const spin = (a: number, b: number, angle: number): Point => [
    a * Math.cos(angle) - b * Math.sin(angle),
    a * Math.sin(angle) + b * Math.cos(angle),
  ];
  const [pitchedY, pitchedZ] = spin(y, z, pitch);
  const [yawedZ, yawedX] = spin(pitchedZ, x, yaw);
  return [...spin(yawedX, pitchedY, roll), yawedZ];
}

export interface DiePose {
  color: Color;
  /** The face in front. Without one, the die shows the player's animal. */
  face?: number;
  counted?: number;
  /** Radians about the three axes, from its rest. */
  spin?: Vector;
  /** Above the table, from 0 to 1. */
  height?: number;
  squash?: number;
}

export function cube({
  color,
  face,
  counted,
  spin = [0, 0, 0],
  height = 0,
  squash = 0,
}: DiePose): Art {
  const { body, edge, mark } = HUES[color];
  const turn: Vector = [LEAN[0] + spin[0], LEAN[1] + spin[1], LEAN[2] + spin[2]];
  const [x, y, z] = [rotated([1, 0, 0], turn), rotated([0, 1, 0], turn), rotated([0, 0, 1], turn)];
  const [right, below] = NEIGHBOURS[face ?? 1] ?? [2, 3];
  const pairs: [number, Vector, Vector, Vector][] = [
    [face ?? 1, z, x, y],
    [right, x, z, y],
    [below, y, x, z],
  ];
  const [rims, faces]: [Art[], Art[]] = [[], []];
  for (const [number, normal, across, down] of pairs) {
    // Of two opposite faces, the one that looks at us.
    const [side, facing] = [normal[2] < 0 ? -1 : 1, Math.abs(normal[2])];
    const point = (a: number, b: number, reach: number): Point => [
      reach * (side * normal[0] + a * across[0] + b * down[0]),
      reach * (side * normal[1] + a * across[1] + b * down[1]),
    ];
    const corners = [
      point(-1, -1, 1 - CORNER),
      point(1, -1, 1 - CORNER),
      point(1, 1, 1 - CORNER),
      point(-1, 1, 1 - CORNER),
    ];
    rims.push(shape(`${polyline(corners)}Z`, edge, pen(edge, 2 * CORNER)));
    const isFront = normal === z && side > 0;
    const picture =
      isFront && !face
        ? group(dot(0, 0, 0.74, CREAM), put(animal(color, "happy").draw(), [0, 0], 1.24))
        : pips(side > 0 ? number : 7 - number, mark, isFront ? counted : 0);
    faces.push({
      at: point(0, 0, 1 - CORNER / 3),
      axes: [across[0], across[1], down[0], down[1]],
      // A face at a glancing angle fades into the rim, so that nobody counts its pips.
      alpha: Math.max(0, Math.min(1, (facing - 0.2) * 3.5)),
      parts: [
        box(1.82, 1.82, 0.38, body),
        box(1.82, 1.82, 0.38, GLOSS.ink, { alpha: 0.6 }),
        picture,
      ],
    });
  }
  // It shrinks while it tumbles, because standing on a corner it is wider.
  const size = 1.1 - 0.17 * height - 0.17 * Math.min(1, spin[0]);
  return group(
    put(oval(0, 0, 1.1, 0.2, SHADOW), [0, 1.22], 1 - 0.35 * height),
    put(
      group(...rims, ...faces),
      [0, 0.04 - 0.26 * height + squash],
      [size * (1 + squash), size * (1 - squash)],
    ),
  );
}
