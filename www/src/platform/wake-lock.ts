import type { Clock } from "./clock.ts";

const ABANDONED_AFTER = 8 * 60_000;

/** Keeps the screen on while that is wanted and somebody is there. A refusal is ignored. */
export class ScreenLock {
  private isWanted = false;
  private isAbandoned = false;
  private lock?: Promise<WakeLockSentinel | undefined>;
  private stopCounting?: () => void;

  constructor(
    private readonly clock: Clock,
    private readonly wakeLock: WakeLock | undefined,
  ) {}

  want(isWanted: boolean): void {
    if (isWanted === this.isWanted) return;
    this.isWanted = isWanted;
    this.touched();
  }

  /** WebKit grants a lock only after a tap, and any lock can be taken away, so each tap asks. */
  touched(): void {
    this.isAbandoned = false;
    this.stopCounting?.();
    if (this.isWanted) {
      this.stopCounting = this.clock.after(ABANDONED_AFTER, () => {
        this.isAbandoned = true;
        this.update();
      });
    }
    this.update();
  }

  private update(): void {
    if (this.isWanted && !this.isAbandoned) {
      this.lock ??= this.request();
    } else {
      this.lock?.then((held) => held?.release()).catch(() => {});
      this.lock = undefined;
    }
  }

  private request(): Promise<WakeLockSentinel | undefined> | undefined {
    const forget = (): undefined => {
      if (this.lock === lock) this.lock = undefined;
      return undefined;
    };
    const lock = this.wakeLock?.request("screen").then((held) => {
      held.onrelease = forget;
      return held;
    }, forget);
    return lock;
  }
}
