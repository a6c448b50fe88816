import type { Level, Rules } from "../engine.ts";
import type { WorkerClient } from "../platform/worker-client.ts";
import type { Accuracy, Chances } from "../whole-engine.ts";

/** What the expert's worker can be asked. To rate moves it is never given the dice key. */
export type BotRequest =
  | { kind: "ready" }
  | { kind: "rate"; level: Level; position: string; rules: Rules; die: number }
  | { kind: "accuracy"; position: string; rules: Rules }
  | { kind: "review"; save: string };

/** What the worker sends now and then during a review. */
export interface ReviewProgress {
  accuracy: Accuracy;
  /** How many rolls the review covers. */
  total: number;
  /** The chances after each roll since the last message. The first message begins with the start. */
  chances: Chances[];
}

export type BotWorker = Pick<WorkerClient<BotRequest>, "ask" | "stop" | "isStopped">;
