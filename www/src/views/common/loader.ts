import type { Clock } from "../../platform/clock.ts";
import { isReleaseGone, type Lazy } from "../../platform/lazy.ts";
import type { Notices } from "./notices.ts";

const TOPIC = "part";
const UNNOTICED = 200;

/** Waits for a part in the open. Only the latest wish is granted, so taps do not pile up. */
export class Loader {
  private wish?: () => void;

  constructor(
    private readonly notices: Notices,
    private readonly clock: Clock,
    private readonly reload: () => void,
  ) {}

  need<Value>(part: Lazy<Value>, use: (value: Value) => void): void {
    const wish = (): void => this.need(part, use);
    const grant = (value: Value): void => {
      if (this.wish !== wish) return;
      this.wish = undefined;
      this.notices.clear(TOPIC);
      use(value);
    };
    const refuse = (): void => {
      if (this.wish !== wish) return;
      const run = async (): Promise<void> => {
        wish();
        if ((await isReleaseGone()) && !part.value) this.reload();
      };
      this.notices.post(TOPIC, {
        text: (t) => t.failure.download,
        action: { label: (t) => t.failure.retry, run },
      });
    };
    this.wish = wish;
    if (part.value) {
      grant(part.value);
      return;
    }
    const stayQuiet = this.clock.after(UNNOTICED, () => {
      if (this.wish === wish) this.notices.post(TOPIC, { text: (t) => t.loading });
    });
    part.load().finally(stayQuiet).then(grant, refuse);
  }

  backOnline(): void {
    if (this.notices.has(TOPIC)) this.wish?.();
  }
}
