// Pictures as data, so that the canvas, the page's SVG and the printed sheets share one drawing.
import type { Color } from "../engine.ts";
import type { Point } from "./geometry.ts";

/** The name of a colour in `styles/tokens.css`. */
export type Ink =
  | Color
  | `${Color}-${"soft" | "deep"}`
  | `on-${Color}`
  | "paper"
  | "square"
  | "line"
  | "ink"
  | "night"
  | "snow"
  | "stone"
  | "wood";

export interface Placing {
  at?: Point;
  scale?: number | Point;
  /** Degrees, clockwise. */
  turn?: number;
  alpha?: number;
}

export interface Shape extends Placing {
  /** SVG path data. */
  d: string;
  fill?: Ink;
  stroke?: Ink;
  width?: number;
}

interface Label extends Placing {
  text: string;
  fill: Ink;
}

interface Group extends Placing {
  parts: readonly Art[];
}

export type Art = Shape | Label | Group | false | undefined;

/** Labels are set this large and scaled down, because browsers round tiny fonts. */
export const LABEL_SIZE = 40;

export function label(text: string, fill: Ink, height: number, at: Point = [0, 0]): Art {
  return { text, fill, at, scale: height / LABEL_SIZE };
}

export function put(art: Art, x: number, y = 0.3, scale = 1): Art {
  return { at: [x, y], scale, parts: [art] };
}

export function scaleOf({ scale = 1 }: Placing): Point {
  return typeof scale === "number" ? [scale, scale] : scale;
}

export function oval(width: number, height = width, [x, y]: Point = [0, 0]): string {
  const arc = `a${width} ${height} 0 1 0`;
  return `M${x - width} ${y}${arc} ${2 * width} 0${arc} ${-2 * width} 0Z`;
}

export function roundedSquare(half: number, radius: number): string {
  const [side, arc] = [2 * (half - radius), `a${radius} ${radius} 0 0 1`];
  return (
    `M${radius - half} ${-half}h${side}${arc} ${radius} ${radius}v${side}${arc} ${-radius} ${radius}` +
    `h${-side}${arc} ${-radius} ${-radius}v${-side}${arc} ${radius} ${-radius}Z`
  );
}

export function polyline(points: readonly Point[]): string {
  return `M${points.join("L")}`;
}

export function star(points: number, inner: number): string {
  const corners = Array.from({ length: 2 * points }, (_, index): Point => {
    const [angle, reach] = [(Math.PI * index) / points, index % 2 ? inner : 1];
    return [reach * Math.sin(angle), -reach * Math.cos(angle)];
  });
  return `${polyline(corners)}Z`;
}
