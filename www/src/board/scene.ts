// What stands on the board at one instant, and its picture. It knows no rules.
import { COLORS, type Color, type Move, type State } from "../engine.ts";
import { type Art, type Ink, label, oval, polyline } from "./art.ts";
import { YARD } from "./empty-board.ts";
import { BURST, CROWN, type Mood, PAWN_REACH, pawn } from "./figures.ts";
import {
  BOARD_WIDTH,
  distance,
  origin,
  type Point,
  square,
  standings,
  yardCentre,
} from "./geometry.ts";

export interface Figure {
  color: Color;
  at: Point;
  /** How far above the board, in squares. */
  lift?: number;
  turn?: number;
  mood?: Mood;
}

export interface Scene {
  players: readonly Color[];
  figures: readonly Figure[];
  /** Drawn under and over the pawns. */
  under: readonly Art[];
  over: readonly Art[];
}

export type Standing = Pick<State, "players" | "pawns" | "places"> &
  Partial<Pick<State, "turn" | "over">>;
export type Route = Pick<Move, "from" | "to" | "path"> & { color: Color };

const SHADOW = oval(0.46, 0.18, [0.08, 0.35]);
const RING = oval(0.5);

/** A line in two tones, which shows on every background. */
function outlined(d: string, stroke: Ink, width: number): Art {
  return {
    parts: [
      { d, stroke: "night", width: width + 0.08 },
      { d, stroke, width },
    ],
  };
}

function spotlight(color: Color, radius: number): Art {
  const d = oval(radius);
  return {
    parts: [
      { d, fill: "snow", stroke: color, width: 0.36, alpha: 0.35 },
      { d, fill: "snow" },
      outlined(d, color, 0.07),
    ],
  };
}

function medal(color: Color, place: number): Art {
  const disc: Art = { d: oval(0.42), fill: "snow", stroke: "night", width: 0.06 };
  const parts =
    place === 1 ? [{ ...CROWN, scale: 0.62 }] : [disc, label(`${place}`, "night", 0.55)];
  return { at: yardCentre(color), parts };
}

export function sceneOf({ players, pawns, places, turn, over }: Standing): Scene {
  const mood: Mood = over ? "cheering" : "calm";
  const figures = players.flatMap((color) =>
    standings(color, pawns[color] ?? []).map((at) => ({ color, at, mood })),
  );
  const glow: Art = turn !== undefined &&
    !over && {
      at: yardCentre(turn),
      parts: [
        { d: YARD, stroke: turn, width: 0.42, alpha: 0.35, scale: 1.03 },
        { d: YARD, stroke: "ink", width: 0.2 },
        { d: YARD, stroke: "paper", width: 0.09 },
      ],
    };
  const medals = places.map((color, index) => medal(color, index + 1));
  return { players, figures, under: [glow, ...medals], over: [] };
}

export function withArt(scene: Scene, under: readonly Art[], over: readonly Art[] = []): Scene {
  return { ...scene, under: [...scene.under, ...under], over: [...scene.over, ...over] };
}

/** Changes the pawns that stand on any of `points`. */
export function changeFigures(
  scene: Scene,
  points: readonly Point[],
  change: Partial<Figure>,
): Scene {
  const figures = scene.figures.map((figure) =>
    points.some((point) => distance(point, figure.at) < 0.01) ? { ...figure, ...change } : figure,
  );
  return { ...scene, figures };
}

/** Every pawn that could make a move: from the yard, all that wait. */
export function moversOf(state: State, from: number): Point[] {
  const steps = state.pawns[state.turn] ?? [];
  return standings(state.turn, steps).filter((_, index) => steps[index] === from);
}

/** Lifts and rings the pawns that can move, and marks where each would land. */
export function withChoices(scene: Scene, state: State, moves: readonly Move[]): Scene {
  const color = state.turn;
  const movers = moves.flatMap((move) => moversOf(state, move.from));
  const dots = moves.flatMap((move) =>
    move.path
      .slice(0, -1)
      .map(
        (step): Art => ({ d: oval(0.13), at: square(color, step), fill: color, stroke: "snow" }),
      ),
  );
  const landings = moves.map((move): Art => {
    const at = square(color, move.to);
    if (move.captures) return { ...BURST, at, scale: 0.78 };
    const ghost: Art = { parts: [pawn(color)], at: [0, 0.06], scale: 0.62, alpha: 0.45 };
    return { at, parts: [spotlight(color, 0.5), ghost] };
  });
  const rings = movers.map(
    (at): Art => ({ at: [at[0], at[1] - 0.12], parts: [spotlight(color, 0.72)] }),
  );
  const threatened = moves.filter((move) => move.captures).map((move) => square(color, move.to));
  const lifted = changeFigures(scene, movers, { lift: 0.16, mood: "cheering" });
  return withArt(changeFigures(lifted, threatened, { mood: "dizzy" }), [
    ...rings,
    ...dots,
    ...landings,
  ]);
}

function pointsOf({ color, from, path }: Route, steps: readonly number[]): Point[] {
  return [origin(color, steps, from), ...path.map((step) => square(color, step))];
}

/** The footprints of the last move. */
export function trail(route: Route): Art {
  const { color, from, path } = route;
  const prints = [from, ...path.slice(0, -1)].filter((step) => step > 0);
  const parts = prints.map(
    (step): Art => ({ d: oval(step === from ? 0.2 : 0.09), at: square(color, step), fill: color }),
  );
  return { parts: [...parts, { d: RING, at: square(color, route.to), stroke: color, width: 0.1 }] };
}

/** A move drawn as a line, ending in a tick if it is the better one and in a cross if not. */
export function verdict(route: Route, steps: readonly number[], isBetter: boolean): Art {
  const fill = isBetter ? "yellow" : "stone";
  const sign = isBetter ? "M-.15 0L-.04 .12L.16-.12" : "M-.11-.11L.11 .11M.11-.11L-.11 .11";
  const end: Art[] = [
    { d: oval(0.3), fill, stroke: "night", width: 0.05 },
    { d: sign, stroke: "night", width: 0.08 },
  ];
  const line = outlined(polyline(pointsOf(route, steps)), fill, isBetter ? 0.12 : 0.2);
  return { parts: [line, { at: square(route.color, route.to), parts: end }] };
}

/** Scattered by a fixed formula, so that a redrawn frame looks the same. */
export function confetti(progress: number): Art {
  const parts = Array.from({ length: 64 }, (_, index): Art => {
    const [angle, reach] = [index * 2.4, 1.2 + ((index * 37) % 64) / 15];
    const flown = reach * (1 - (1 - progress) ** 3);
    const at: Point = [
      flown * Math.cos(angle),
      flown * Math.sin(angle) - 1.6 * Math.sin(Math.PI * progress),
    ];
    return {
      d: "M-.12-.05h.24v.1h-.24Z",
      at,
      turn: index * 47 + 700 * progress,
      fill: COLORS[index % 4],
    };
  });
  return { parts };
}

export function pictureOf({ figures, under, over }: Scene): Art {
  // Nearer pawns hide those behind, and one in the air hides them all.
  const depth = ({ at, lift = 0 }: Figure): number => at[1] + (lift > 0.2 ? 20 : 0);
  const standing = [...figures].sort((a, b) => depth(a) - depth(b));
  const shadows = standing.map(({ at }): Art => ({ d: SHADOW, at, fill: "night", alpha: 0.28 }));
  const pawns = standing.map(({ color, at: [x, y], lift = 0, turn, mood }): Art => {
    const scale = 1.04 + 0.3 * Math.min(lift, 0.6);
    // Near the top a pawn jumps no higher than the canvas goes.
    const highest = PAWN_REACH * scale - BOARD_WIDTH / 2;
    return { at: [x, Math.max(highest, y - 0.04 - lift)], scale, turn, parts: [pawn(color, mood)] };
  });
  return { parts: [...under, ...shadows, ...pawns, ...over] };
}
