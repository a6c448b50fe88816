// The only importer of the WebAssembly package.
import type { Color, GameError, GameEvent } from "../../pkg/chinczyk.js";

export type {
  Chances,
  Color,
  EnterOn,
  ErrorCode,
  GameEvent,
  Level,
  Move,
  Obstacle,
  Preset,
  RatedMove,
  Reason,
  Review,
  RollReview,
  Rules,
  Seats,
  Setup,
  State,
} from "../../pkg/chinczyk.js";
export { Bot, default as loadEngine, Game, parseRules } from "../../pkg/chinczyk.js";
export { default as weightsUrl } from "../../pkg/weights.bin?url";

export const COLORS: readonly Color[] = ["red", "green", "blue", "yellow"];
export const FACES: readonly number[] = [1, 2, 3, 4, 5, 6];

export type EventOf<Kind extends GameEvent["kind"]> = Extract<GameEvent, { kind: Kind }>;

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
