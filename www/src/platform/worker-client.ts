export type Reply = { result: unknown } | { progress: number } | { failure: string };

/** Puts questions to a worker. Each has a channel of its own, so answers cannot be mixed up. */
export class WorkerClient<Question> {
  private readonly pending = new Set<(error: Error) => void>();
  private end?: Error;

  constructor(private readonly worker: Worker) {
    worker.onerror = (event) => {
      event.preventDefault();
      this.stop(event.message);
    };
  }

  ask<Result>(question: Question, onProgress?: (share: number) => void): Promise<Result> {
    return new Promise((resolve, reject) => {
      if (this.end) throw this.end;
      const { port1, port2 } = new MessageChannel();
      this.pending.add(reject);
      port1.onmessage = ({ data }: MessageEvent<Reply>) => {
        if ("progress" in data) return onProgress?.(data.progress);
        port1.close();
        this.pending.delete(reject);
        if ("failure" in data) reject(new Error(data.failure));
        else resolve(data.result as Result);
      };
      this.worker.postMessage(question, [port2]);
    });
  }

  stop(reason = "stopped"): void {
    this.worker.terminate();
    this.end = new Error(reason);
    for (const reject of this.pending) reject(this.end);
    this.pending.clear();
  }
}
