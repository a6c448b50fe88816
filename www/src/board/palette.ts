import type { ByColor } from "../engine.ts";

export const INK = "#3b2a20";
export const WHITE = "#ffffff";
export const CREAM = "#fffaf0";
export const GOLD = "#ffc933";
export const SHADOW = "#00000030";

interface Hues {
  body: string;
  /** Dark enough for outlines, and for white text. */
  edge: string;
  lane: string;
  home: string;
  /** What reads well on `body`. */
  mark: string;
}

/** Light and dark bodies alternate round the board, so that neighbours differ in more than hue. */
export const HUES: ByColor<Hues> = {
  red: { body: "#e5383b", edge: "#9d1c26", lane: "#ffc9c2", home: "#ff9d8f", mark: WHITE },
  green: { body: "#5cc760", edge: "#1f7036", lane: "#cdf0c0", home: "#97dba0", mark: INK },
  blue: { body: "#2f74e0", edge: "#17418f", lane: "#c5e0ff", home: "#8cc6f7", mark: WHITE },
  yellow: { body: "#ffd02e", edge: "#8f6200", lane: "#ffefad", home: "#ffe07a", mark: INK },
};
