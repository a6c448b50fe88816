/**
 * Each player's chance of winning. They sum to 1. Under `teams` partners share theirs, so they sum
 * to 2. Under `together` each is 1.
 */
export type Chances = Partial<Record<Color, number>>;

/** Who plays each colour. The game keeps and saves this; the caller plays the bots. */
export type Seats = Partial<Record<Color, Seat>>;

/** A named set of house rules. */
export type Preset = "standard" | "popular" | "german" | "preschool" | "toddler" | "garden";

/** How a game begins. Everything is optional. */
export interface Setup {
  /** Default: all four. */
  players?: Color[];
  /** Default: the first colour in play. */
  first?: Color;
  /** A preset, rules text such as `pawns:2,captures:false`, or the options that differ. */
  rules?: Preset | (string & {}) | Partial<Rules>;
  /** Position text, instead of `players` and `first`. */
  position?: string;
  seats?: Seats;
  /** Any text. Default: a fresh random key. */
  seed?: string;
}

/** What a refused call throws. The call has changed nothing. */
export interface GameError extends Error {
  code: ErrorCode;
  /** The line of a refused save, from 1. */
  line?: number;
  /** With `damaged_save`: a name is not in UTF-8 or UTF-16, or a line break fell inside one. */
  detail?: "encoding" | "broken_name";
}
