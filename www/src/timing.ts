// Waiting that can be thrown away: an aborted signal rejects whatever waits on it.

/** Waits until `start` calls `done`. What `start` returns cleans up after an abort. */
export function until(signal: AbortSignal, start: (done: () => void) => () => void): Promise<void> {
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    const abort = (): void => {
      cancel();
      reject(signal.reason);
    };
    signal.addEventListener("abort", abort, { once: true });
    const cancel = start(() => {
      signal.removeEventListener("abort", abort);
      resolve();
    });
  });
}

export function wait(milliseconds: number, signal: AbortSignal): Promise<void> {
  return until(signal, (done) => {
    const timer = setTimeout(done, milliseconds);
    return () => clearTimeout(timer);
  });
}

/** Calls `draw` once a frame, with the progress from 0 to 1. */
export function frames(
  milliseconds: number,
  signal: AbortSignal,
  draw: (progress: number) => void,
): Promise<void> {
  return until(signal, (done) => {
    const started = performance.now();
    const frame = (): void => {
      const progress = Math.min(1, (performance.now() - started) / milliseconds);
      if (progress < 1) request = requestAnimationFrame(frame);
      else done();
      draw(progress);
    };
    let request = requestAnimationFrame(frame);
    return () => cancelAnimationFrame(request);
  });
}

/** Runs one task at a time: starting another, or stopping, abandons the one under way. */
export class Runner {
  private current = new AbortController();

  stop(): void {
    this.current.abort();
  }

  start(task: (signal: AbortSignal) => Promise<void>, then?: () => void): void {
    this.stop();
    this.current = new AbortController();
    const { signal } = this.current;
    task(signal)
      .catch((error: unknown) => signal.aborted || reportError(error))
      .then(() => signal.aborted || then?.());
  }
}
