import { html, nothing, type TemplateResult } from "lit-html";
import type { Color } from "../../engine.ts";
import type { AllTexts } from "../../i18n/language.ts";
import { Words } from "../../presenter/words.ts";
import type { Review, RollReview } from "../../whole-engine.ts";
import { emblemView } from "../forms/fields.ts";
import { decimal, percent } from "../forms/numbers.ts";
import { chancesAfter, graphView } from "./graph.ts";
import type { Playback } from "./playback.ts";

/** In points. Less luck than this is none to speak of, and less loss is good play. */
const NOTABLE = { luck: 10, loss: 8 };

const points = (share: number): number => Math.round(100 * share);

function verdict(t: AllTexts, luck: number, loss: number): string {
  const dice = Math.abs(luck) < NOTABLE.luck ? "even" : luck > 0 ? "lucky" : "unlucky";
  return t.review.verdicts[dice][loss < NOTABLE.loss ? 0 : 1] ?? "";
}

class ReviewView {
  private readonly words: Words;

  constructor(
    private readonly t: AllTexts,
    private readonly review: Review,
    private readonly player: Playback,
  ) {
    this.words = new Words(t, player.recording.last);
  }

  view(): TemplateResult {
    const { t, review, words } = this;
    const summaries = review.players.map(
      ({ color, luck, loss }) =>
        html`<li>${emblemView(color)}<span><b><bdi>${words.name(color)}</bdi>: ${verdict(t, points(luck), points(loss))}</b> <small>${t.review.summary(points(luck), points(loss))}</small></span></li>`,
    );
    const mistakes = review.players.map(
      ({ color, costliest }) => html`<h4><bdi>${words.name(color)}</bdi></h4>
      ${costliest.length > 0 ? html`<ul class="moves">${costliest.map((index) => this.mistake(index))}</ul>` : html`<p>${t.review.flawless}</p>`}`,
    );
    return html`${graphView(t, review, this.player)}
      <ul class="summaries">${summaries}</ul>
      <p><small>${t.review.points}</small></p>
      <h3>${t.review.turningPoints}</h3>
      <ul class="moves">${review.turningPoints.map((index) => this.turningPoint(index))}</ul>
      <h3>${t.review.costliest}</h3>
      ${mistakes}`;
  }

  private revision(index: number, roll: RollReview, text: unknown): TemplateResult {
    const { player, t } = this;
    const show = (): void =>
      roll.from === undefined ? player.goTo(index + 1) : player.compare(index, roll);
    return html`<li><button aria-current=${player.shown === index + 1} @click=${show}>${emblemView(roll.color)}<span><b>${t.replay.rollNumber(index + 1)}.</b> ${text}</span></button></li>`;
  }

  private comparison(index: number, roll: RollReview): TemplateResult {
    const { t, words } = this;
    const { moves } = this.player.recording.choosing(index);
    const way = (from?: number): string[] =>
      moves.filter((move) => move.from === from).map((move) => words.move(move));
    return html`${t.review.cost(decimal(t, 100 * roll.loss))} ${roll.reason && t.review.reasons[roll.reason]}
      <small class="played">${t.review.played}: ${way(roll.from)}.</small>
      <small class="better">${t.review.better}: ${way(roll.best)}.</small>`;
  }

  private mistake(index: number): unknown {
    const roll = this.review.rolls[index];
    if (!roll) return nothing;
    return this.revision(
      index,
      roll,
      html`${this.t.rolled(this.words.name(roll.color), roll.die)} ${this.comparison(index, roll)}`,
    );
  }

  private turningPoint(index: number): unknown {
    const { t, review, words } = this;
    const roll = review.rolls[index];
    if (!roll) return nothing;
    const before = chancesAfter(review, index);
    // Between two sides both swing alike, and then it is the roller's that is told.
    const swing = (color: Color): number =>
      Math.abs((roll.chances[color] ?? 0) - (before[color] ?? 0)) +
      (color === roll.color ? 1e-4 : 0);
    const [mover = roll.color] = review.players
      .map(({ color }) => color)
      .sort((a, b) => swing(b) - swing(a));
    const text = html`${words.events(this.player.recording.rolls[index]?.events ?? [])}
      <small>${t.review.swing(words.name(mover), percent(t, before[mover] ?? 0), percent(t, roll.chances[mover] ?? 0))}</small>
      ${roll.from !== undefined && roll.from !== roll.best ? this.comparison(index, roll) : nothing}`;
    return this.revision(index, roll, text);
  }
}

export function reviewView(t: AllTexts, review: Review, player: Playback): TemplateResult {
  return new ReviewView(t, review, player).view();
}
