import { html, nothing, type TemplateResult } from "lit-html";
import { describeEvents, describeMove, nameOf } from "../access/narration.ts";
import type { Review, RollReview } from "../engine.ts";
import { decimal, percent, t } from "../i18n/index.ts";
import { emblemView } from "../ui/controls.ts";
import { chancesAfter, graphView } from "./graph.ts";
import type { Player } from "./player.ts";

const points = (share: number): number => Math.round(100 * share);

function momentView(
  roll: RollReview,
  index: number,
  text: unknown,
  isShown: boolean,
  show: () => void,
): TemplateResult {
  return html`<li><button aria-current=${isShown} @click=${show}>${emblemView(roll.color)}<span><b>${t.replay.rollNumber(index + 1)}.</b> ${text}</span></button></li>`;
}

function mistakeText(player: Player, index: number, roll: RollReview): TemplateResult {
  const moves = player.recording.choosing(index).legalMoves();
  const way = (from?: number): string[] =>
    moves.filter((move) => move.from === from).map(describeMove);
  return html`${t.review.cost(decimal(100 * roll.loss))} ${roll.reason && t.review.reasons[roll.reason]}
    <small class="played">${t.review.played}: ${way(roll.from)}.</small>
    <small class="better">${t.review.better}: ${way(roll.best)}.</small>`;
}

function mistakeView(review: Review, player: Player, index: number): unknown {
  const roll = review.rolls[index];
  if (!roll) return nothing;
  return momentView(roll, index, mistakeText(player, index, roll), player.compared === roll, () =>
    player.compare(index, roll),
  );
}

function turningPointView(review: Review, player: Player, index: number): unknown {
  const { rolls, last } = player.recording;
  const roll = review.rolls[index];
  if (!roll) return nothing;
  const [before, after] = [chancesAfter(review, index), roll.chances].map((chances) =>
    percent(chances[roll.color] ?? 0),
  );
  const hasMove = roll.from !== undefined;
  const text = html`${describeEvents(rolls[index]?.events ?? [], last)}
    <small>${t.review.swing(before ?? "", after ?? "")}</small>
    ${hasMove && roll.from !== roll.best ? mistakeText(player, index, roll) : nothing}`;
  const show = (): void => (hasMove ? player.compare(index, roll) : player.goTo(index + 1));
  return momentView(
    roll,
    index,
    text,
    hasMove ? player.compared === roll : player.at === index + 1,
    show,
  );
}

export function reviewView(review: Review, player: Player): TemplateResult {
  const { last } = player.recording;
  const summaries = review.players.map(
    ({ color, luck, loss }) =>
      html`<li>${emblemView(color)}<span>${t.review.summary(nameOf(last, color), points(luck), points(loss))}</span></li>`,
  );
  const mistakes = review.players.map(
    ({ color, costliest }) => html`<h4><bdi>${nameOf(last, color)}</bdi></h4>
    ${costliest.length > 0 ? html`<ul class="moves">${costliest.map((index) => mistakeView(review, player, index))}</ul>` : html`<p>${t.review.flawless}</p>`}`,
  );
  return html`${graphView(review, player)}
    <ul class="summaries">${summaries}</ul>
    <p><small>${t.review.points}</small></p>
    <h3>${t.review.turningPoints}</h3>
    <ul class="moves">${review.turningPoints.map((index) => turningPointView(review, player, index))}</ul>
    <h3>${t.review.costliest}</h3>
    ${mistakes}`;
}
