// A review in the making, in a worker of its own so that cancelling it stops nothing else.
import { html, nothing, type TemplateResult } from "lit-html";
import type { Texts } from "../../i18n/language.ts";
import { thinkerPart } from "../../table/computer.ts";
import type { Thinker } from "../../table/questions.ts";
import type { Review } from "../../whole-engine.ts";
import { button } from "../kit/fields.ts";
import type { Page } from "../kit/page.ts";
import type { Player } from "./player.ts";
import { reviewView } from "./review-view.ts";

export class Analysis {
  private thinker?: Thinker;
  private review?: Review;
  private progress = 0;
  private failures = 0;
  private hasFailed = false;

  constructor(
    private readonly page: Page,
    private readonly player: Player,
  ) {}

  async start(): Promise<void> {
    if (this.review || this.thinker) return;
    const { clock, changed } = this.page;
    const thinker = this.page.hireThinker();
    const setProgress = (progress: number): void => {
      this.progress = progress;
      changed();
    };
    const part = thinkerPart(() => thinker, clock, changed);
    part.failures = this.failures;
    this.thinker = thinker;
    this.hasFailed = false;
    setProgress(0);
    try {
      await part.load();
      this.review = await thinker.ask<Review>(
        { kind: "review", save: this.player.recording.save },
        setProgress,
      );
    } catch {
      if (this.thinker !== thinker) return;
      this.hasFailed = true;
      this.failures++;
    }
    this.cancel();
  }

  cancel(): void {
    this.thinker?.stop();
    this.thinker = undefined;
    this.page.changed();
  }

  view(t: Texts): TemplateResult {
    if (this.review) return reviewView(t, this.review, this.player);
    if (!this.thinker)
      return html`${this.hasFailed ? html`<p role="alert">${t.failure.download}</p>` : nothing}${button("chart", t.review.begin, () => this.start())}`;
    return html`<label class="working">${t.review.working}<progress value=${this.progress}></progress></label>
      ${button("close", t.cancel, () => this.cancel())}`;
  }
}
