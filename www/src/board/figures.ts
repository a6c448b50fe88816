// The pieces: emblems, pawns, the die and the door.
import type { Color } from "../engine.ts";
import { type Art, type Ink, oval, roundedSquare, type Shape, star } from "./art.ts";
import type { Point } from "./geometry.ts";

const EMBLEMS: Record<Color, string> = {
  red: "M0 .92C-.5 .52-1 .1-1-.35C-1-.95-.25-1.05 0-.45C.25-1.05 1-.95 1-.35C1 .1 .5 .52 0 .92Z",
  green: "M.9-.9C1.02 .25 .5 .98-.5 .7L-.8 1L-.98 .82L.3-.34L-.74 .42C-1.05-.5-.25-1 .9-.9Z",
  blue: "M0-1.05C.3-.55 .74-.12 .74 .28A.74 .72 0 0 1-.74 .28C-.74-.12-.3-.55 0-1.05Z",
  yellow: star(5, 0.5),
};

export function emblem(color: Color, fill: Ink, scale: number, at?: Point): Shape {
  return { d: EMBLEMS[color], fill, scale, at };
}

/** The emblem on a disc of its colour, one square wide. */
export function badge(color: Color): Art {
  const disc: Art = { d: oval(0.47), fill: color, stroke: `${color}-deep`, width: 0.05 };
  return { parts: [disc, emblem(color, `on-${color}`, 0.28)] };
}

export type Mood = "calm" | "cheering" | "dizzy";

/** From a pawn's centre to the top of its head, outline included. */
export const PAWN_REACH = 0.72;

const BODY = "M-.15-.24C-.2-.1-.39 .08-.39 .27C-.39 .47 .39 .47 .39 .27C.39 .08 .2-.1 .15-.24Z";
const HEAD = oval(0.235, 0.235, [0, -0.42]);
const RAISED_ARMS = "M-.2-.06L-.43-.33M.2-.06L.43-.33";
const EYES = oval(0.03, 0.04, [-0.08, -0.45]) + oval(0.03, 0.04, [0.08, -0.45]);
const MOUTHS: Record<Mood, string> = {
  calm: "M-.07-.34Q0-.28 .07-.34",
  cheering: "M-.08-.35Q0-.21 .08-.35Z",
  dizzy: oval(0.035, 0.045, [0, -0.31]),
};

/** A pawn with no colour is anybody's. Its light and dark outlines show on every background. */
export function pawn(color: Color | undefined, mood: Mood = "calm"): Art {
  const fill = color ?? "stone";
  const features: Ink = color ? `on-${color}` : "night";
  const arms = mood === "calm" ? "" : RAISED_ARMS;
  return {
    parts: [
      { d: BODY + HEAD + arms, stroke: "snow", width: 0.13 },
      arms !== "" && { d: arms, stroke: "night", width: 0.15 },
      arms !== "" && { d: arms, stroke: fill, width: 0.08 },
      { d: BODY, fill, stroke: "night", width: 0.045 },
      {
        d: "M.14-.2C.3 .05 .44 .3 .05 .4C.25 .39 .37 .35 .37 .27C.37 .08 .2-.08 .14-.2Z",
        fill: "night",
        alpha: 0.25,
      },
      { d: HEAD, fill, stroke: "night", width: 0.045 },
      {
        d: "M-.16-.5Q-.13-.58-.05-.6M-.22 0Q-.3 .12-.31 .22",
        stroke: "snow",
        width: 0.04,
        alpha: 0.6,
      },
      { d: EYES, fill: features },
      { d: MOUTHS[mood], stroke: features, width: 0.03 },
      color && emblem(color, features, 0.205, [0, 0.15]),
    ],
  };
}

/** Cells of a three-by-three grid, in the order in which they are counted. */
const PIPS = ["4", "26", "246", "0268", "02468", "036258"];

/** Two squares wide. The first `counted` pips are ringed. */
export function pips(face: number, fill: Ink, counted = 0): Art {
  const parts = [...(PIPS[face - 1] ?? "")].map(Number).map((cell, index): Art => {
    const at: Point = [((cell % 3) - 1) * 0.48, (Math.floor(cell / 3) - 1) * 0.48];
    if (index >= counted) return { d: oval(0.19), fill, at, alpha: counted ? 0.45 : 1 };
    return { d: oval(0.21), fill: "snow", stroke: "night", width: 0.07, at };
  });
  return { parts };
}

export function plainDie(face: number): Art {
  const body: Art = { d: roundedSquare(0.92, 0.32), fill: "snow", stroke: "night", width: 0.1 };
  return { parts: [body, pips(face, "night")] };
}

/** `open` goes from 0 to 1. */
export function door(color: Color, open: number): Art {
  const arch = "M0 .45V-.3A.42 .42 0 0 1 .84-.3V.45Z";
  const leaf: Art[] = [
    { d: arch, fill: color, stroke: "night", width: 0.05 },
    emblem(color, `on-${color}`, 0.17, [0.42, -0.27]),
    { d: oval(0.05, 0.05, [0.68, 0.1]), fill: `on-${color}` },
  ];
  return {
    at: [-0.42, 0],
    parts: [
      { d: arch, fill: "yellow-soft", stroke: "wood", width: 0.16 },
      { parts: leaf, scale: [Math.cos(open * 2.3), 1] },
    ],
  };
}

export const BURST: Shape = { d: star(10, 0.72), fill: "yellow", stroke: "night", width: 0.07 };

export const CROWN: Shape = {
  d: "M-.8 .6L-1-.45L-.45 0L0-.75L.45 0L1-.45L.8 .6Z",
  fill: "yellow",
  stroke: "night",
  width: 0.1,
};

export const NO_ENTRY: Art = {
  parts: [
    { d: oval(0.25), fill: "red", stroke: "snow", width: 0.05 },
    { d: "M-.13 0H.13", stroke: "snow", width: 0.09 },
  ],
};
