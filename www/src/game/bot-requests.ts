import type { Level, Rules } from "../engine.ts";
import type { WorkerClient } from "../platform/worker-client.ts";

/** What the expert's worker can be asked. To rate moves it is never given the dice key. */
export type BotRequest =
  | { kind: "ready" }
  | { kind: "rate"; level: Level; position: string; rules: Rules; die: number }
  | { kind: "review"; save: string };

export type BotWorker = Pick<WorkerClient<BotRequest>, "ask" | "stop" | "isStopped">;
