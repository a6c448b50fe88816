// A review in the making, in a worker of its own so that cancelling it stops nothing else.
import { html, nothing, type TemplateResult } from "lit-html";
import type { BotWorker } from "../../game/bot-requests.ts";
import { lazyBotWorker } from "../../game/computer.ts";
import type { AllTexts } from "../../i18n/language.ts";
import type { Clock } from "../../platform/clock.ts";
import type { Review } from "../../whole-engine.ts";
import { button } from "../forms/fields.ts";
import type { Playback } from "./playback.ts";
import { reviewView } from "./review-view.ts";

export interface AnalysisNeeds {
  clock: Clock;
  createBotWorker(): BotWorker;
  changed(): void;
}

export class Analysis {
  private worker?: BotWorker;
  private review?: Review;
  private progress = 0;
  private failures = 0;
  private hasFailed = false;

  constructor(
    private readonly needs: AnalysisNeeds,
    private readonly player: Playback,
  ) {}

  async start(): Promise<void> {
    if (this.review || this.worker) return;
    const { clock, changed } = this.needs;
    const worker = this.needs.createBotWorker();
    const setProgress = (progress: number): void => {
      this.progress = progress;
      changed();
    };
    const part = lazyBotWorker(() => worker, clock, changed);
    part.failures = this.failures;
    this.worker = worker;
    this.hasFailed = false;
    setProgress(0);
    try {
      await part.load();
      this.review = await worker.ask<Review, number>(
        { kind: "review", save: this.player.recording.save },
        setProgress,
      );
    } catch {
      if (this.worker !== worker) return;
      this.hasFailed = true;
      this.failures++;
    }
    this.cancel();
  }

  cancel(): void {
    this.worker?.stop();
    this.worker = undefined;
    this.needs.changed();
  }

  view(t: AllTexts): TemplateResult {
    if (this.review) return reviewView(t, this.review, this.player);
    if (!this.worker)
      return html`${this.hasFailed ? html`<p role="alert">${t.failure.download}</p>` : nothing}${button("chart", t.review.begin, () => this.start())}`;
    return html`<label class="working">${t.review.working}<progress value=${this.progress}></progress></label>
      ${button("close", t.cancel, () => this.cancel())}`;
  }
}
