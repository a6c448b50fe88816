// The page's side of the expert's worker, which starts at the first question.
import type { Game, Level, RatedMove, Review } from "../engine.ts";
import type { Answer, Question } from "./expert-worker.ts";

/** A stalled download of the weights must not hold up a game for ever. */
const PATIENCE_MILLISECONDS = 15_000;

export class Expert {
  private worker?: Worker;
  private readonly pending = new Set<(error: Error) => void>();

  /** The worker is given the position and the roll alone: it cannot know the coming dice. */
  rate(game: Game, level: Level): Promise<RatedMove[]> {
    const { rules, die = 0 } = game.state();
    const patience = setTimeout(() => this.stop("timed out"), PATIENCE_MILLISECONDS);
    const answer = this.ask<RatedMove[]>({
      kind: "rate",
      level,
      position: game.position(),
      rules,
      die,
    });
    return answer.finally(() => clearTimeout(patience));
  }

  review(save: string, onProgress: (share: number) => void): Promise<Review> {
    return this.ask({ kind: "review", save }, onProgress);
  }

  /** Ends all thinking. The next question starts afresh. */
  stop(reason = "stopped"): void {
    this.worker?.terminate();
    this.worker = undefined;
    for (const reject of this.pending) reject(new Error(reason));
    this.pending.clear();
  }

  private ask<Result>(question: Question, onProgress?: (share: number) => void): Promise<Result> {
    return new Promise((resolve, reject) => {
      this.worker ??= new Worker(new URL("./expert-worker.ts", import.meta.url), {
        type: "module",
      });
      this.worker.onerror = (event) => {
        event.preventDefault();
        this.stop(event.message);
      };
      const { port1, port2 } = new MessageChannel();
      const fail = (error: Error): void => {
        port1.close();
        reject(error);
      };
      this.pending.add(fail);
      port1.onmessage = ({ data }: MessageEvent<Answer>) => {
        if ("progress" in data) return onProgress?.(data.progress);
        port1.close();
        if ("failure" in data) return this.stop(data.failure);
        this.pending.delete(fail);
        resolve(data.result as Result);
      };
      this.worker.postMessage(question, [port2]);
    });
  }
}
