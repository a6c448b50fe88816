import type { Level, Rules } from "../engine.ts";

/** What the expert's worker can be asked. To rate moves it is never given the dice key. */
export type Question =
  | { kind: "ready" }
  | { kind: "rate"; level: Level; position: string; rules: Rules; die: number }
  | { kind: "review"; save: string };

export interface BotWorker {
  ask<Result>(question: Question, onProgress?: (share: number) => void): Promise<Result>;
  stop(): void;
}
