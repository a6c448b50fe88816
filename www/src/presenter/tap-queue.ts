import { until } from "../platform/clock.ts";

/** The taps of counting along. Those made during a hop wait their turn. */
export class TapQueue {
  /** Hops that still need a tap. */
  private owed: number;
  private waiting = 0;
  private wake?: () => void;

  constructor(hops: number) {
    this.owed = hops - 1;
  }

  get needsTaps(): boolean {
    return this.owed > 0;
  }

  get isEmpty(): boolean {
    return this.waiting === 0;
  }

  add(taps: number): void {
    const taken = Math.min(taps, this.owed);
    this.owed -= taken;
    this.waiting += taken;
    if (taken > 0) this.wake?.();
  }

  async take(signal: AbortSignal): Promise<void> {
    if (this.isEmpty) {
      await until(signal, (done) => {
        this.wake = done;
        return () => {};
      });
    }
    this.waiting--;
  }
}
