// The only importer of the page's lean module: the rules, saves and the plain computers.
import type { Color, GameError, GameEvent, Setup, State } from "../engine/core.js";
import { Game } from "../engine/core.js";

export type {
  Color,
  EnterOn,
  ErrorCode,
  GameEvent,
  Level,
  Move,
  Obstacle,
  Seats,
  Setup,
  State,
} from "../engine/core.js";
export {
  default as loadEngine,
  Game,
  parseRules,
  reachesBase,
  simulate,
  stepSeenBy,
} from "../engine/core.js";

export type Rules = Required<State["rules"]>;
export type ByColor<Value> = Record<Color, Value>;
export type EventOf<Kind extends GameEvent["kind"]> = Extract<GameEvent, { kind: Kind }>;

export const COLORS: readonly Color[] = ["red", "green", "blue", "yellow"];
export const FACES: readonly number[] = [1, 2, 3, 4, 5, 6];

export function byColor<Value>(value: (color: Color) => Value): ByColor<Value> {
  return Object.fromEntries(COLORS.map((color) => [color, value(color)])) as ByColor<Value>;
}

export function findEvent<Kind extends GameEvent["kind"]>(
  events: readonly GameEvent[],
  kind: Kind,
): EventOf<Kind> | undefined {
  return events.find((event): event is EventOf<Kind> => event.kind === kind);
}

export function isGameError(error: unknown): error is GameError {
  return error instanceof Error && "code" in error && typeof error.code === "string";
}

/** Reads from a short-lived engine object, and frees its memory. */
export function borrow<Owner extends { free(): void }, Result>(
  owner: Owner,
  read: (owner: Owner) => Result,
): Result {
  try {
    return read(owner);
  } finally {
    owner.free();
  }
}

/** Nothing if the engine refuses. */
export function attempt<Result>(ask: () => Result): Result | undefined {
  try {
    return ask();
  } catch (error) {
    if (isGameError(error)) return undefined;
    throw error;
  }
}

export function stateOf(save: string): State | undefined {
  return attempt(() => borrow(Game.load(save), (game) => game.state()));
}

/** The whole rules for a preset or some options. Nothing if the engine refuses them. */
export function validRules(rules: unknown, players?: Color[]): Rules | undefined {
  return attempt(() => borrow(new Game({ rules, players } as Setup), (game) => game.state().rules));
}

/** The faces that bring a pawn of this colour in. */
export function entryFaces(rules: Rules, first: Color): number[] {
  const allWaiting = new Game({ rules: { ...rules, headStart: false }, first });
  return borrow(allWaiting, (game) => game.usefulFaces());
}

export function sameRules(one: Rules, other: Rules): boolean {
  return (Object.keys(one) as (keyof Rules)[]).every((name) => `${one[name]}` === `${other[name]}`);
}
