// A review in the making, in a worker of its own so that cancelling it stops nothing else.
import { html, nothing, type TemplateResult } from "lit-html";
import type { Review } from "../engine.ts";
import { t } from "../i18n/index.ts";
import { Expert } from "../play/expert.ts";
import { refresh } from "../refresh.ts";
import { button } from "../sheets/buttons.ts";
import type { Player } from "./player.ts";
import { reviewView } from "./review-view.ts";

export class Analysis {
  private readonly expert = new Expert();
  private review?: Review;
  /** From 0 to 1 while the worker is at it. */
  private progress?: number;
  private hasFailed = false;

  constructor(private readonly player: Player) {}

  async start(): Promise<void> {
    if (this.review || this.progress !== undefined) return;
    const setProgress = (progress?: number): void => {
      this.progress = progress;
      refresh();
    };
    this.hasFailed = false;
    setProgress(0);
    try {
      this.review = await this.expert.review(this.player.recording.save, setProgress);
    } catch {
      this.hasFailed = this.progress !== undefined;
    }
    this.cancel();
    refresh();
  }

  cancel(): void {
    this.progress = undefined;
    this.expert.stop();
  }

  view(): TemplateResult {
    if (this.review) return reviewView(this.review, this.player);
    if (this.progress === undefined) {
      return html`${this.hasFailed ? html`<p>${t.failure.download}</p>` : nothing}${button("chart", t.review.begin, () => this.start())}`;
    }
    return html`<label class="working">${t.review.working}<progress value=${this.progress}></progress></label>
      ${button("close", t.games.cancel, () => this.cancel())}`;
  }
}
