// Everybody's win chance through the game: as lines, and as a table.
import { html, nothing, svg, type TemplateResult } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import type { Color } from "../../engine.ts";
import type { AllTexts } from "../../i18n/language.ts";
import { Words } from "../../presenter/words.ts";
import type { Chances, Review } from "../../whole-engine.ts";
import { emblemView } from "../forms/fields.ts";
import { percent } from "../forms/numbers.ts";
import type { Playback } from "./playback.ts";

const MOST_ROWS = 600;
const EMBLEMS_ON_A_LINE = 3;

export function chancesAfter(review: Review, rolls: number): Chances {
  return review.rolls[Math.min(rolls, review.rolls.length) - 1]?.chances ?? review.start;
}

function linesView(review: Review): TemplateResult {
  const { rolls, players } = review;
  const point = (color: Color, at: number): [number, number] => [
    (100 * at) / Math.max(1, rolls.length),
    100 - 100 * (chancesAfter(review, at)[color] ?? 0),
  ];
  const lines = players.map(({ color }) => {
    const points = Array.from({ length: rolls.length + 1 }, (_, at) => point(color, at)).join(" ");
    return svg`<polyline class="edge" points=${points} /><polyline data-color=${color} points=${points} />`;
  });
  // Staggered, so that lines that run together do not hide each other's emblems.
  const emblems = players.flatMap(({ color }, index) =>
    Array.from({ length: EMBLEMS_ON_A_LINE }, (_, mark) => {
      const share = (mark + (index + 0.5) / players.length) / EMBLEMS_ON_A_LINE;
      const [x, y] = point(color, Math.round(share * rolls.length));
      return html`<span class="mark" .style=${`left:${x}%;top:${y}%`}>${emblemView(color)}</span>`;
    }),
  );
  return html`<svg viewBox="0 0 100 100" preserveAspectRatio="none"><path d="M0 25H100M0 50H100M0 75H100" />${lines}</svg>${emblems}`;
}

function tableView(t: AllTexts, review: Review, player: Playback): TemplateResult {
  const { rolls, players } = review;
  const stride = Math.ceil(rolls.length / MOST_ROWS) || 1;
  const shown = Array.from({ length: rolls.length + 1 }, (_, at) => at).filter(
    (at) => at % stride === 0 || at === rolls.length,
  );
  const row = (at: number): TemplateResult => html`<tr>
    <th scope="row">${at === 0 ? t.replay.start : t.replay.rollNumber(at)}</th>
    ${players.map(({ color }) => html`<td>${percent(t, chancesAfter(review, at)[color] ?? 0)}</td>`)}
  </tr>`;
  return html`<details>
    <summary>${t.review.table}</summary>
    <table>
      <thead><tr><td></td>${players.map(({ color }) => html`<th scope="col"><bdi>${new Words(t, player.recording.last).name(color)}</bdi></th>`)}</tr></thead>
      <tbody>${shown.map(row)}</tbody>
    </table>
  </details>`;
}

export function graphView(t: AllTexts, review: Review, player: Playback): TemplateResult {
  const length = Math.max(1, review.rolls.length);
  const seek = (event: PointerEvent): void => {
    const graph = event.currentTarget as HTMLElement;
    if (event.type === "pointerdown") graph.setPointerCapture(event.pointerId);
    if (!graph.hasPointerCapture(event.pointerId)) return;
    const { left, width } = graph.getBoundingClientRect();
    player.goTo(Math.round(Math.min(1, (event.clientX - left) / width) * length));
  };
  const now = chancesAfter(review, player.at);
  const legend = review.players.map(
    ({ color }) =>
      html`<li>${emblemView(color)}<bdi>${new Words(t, player.recording.last).name(color)}</bdi> <b>${percent(t, now[color] ?? 0)}</b></li>`,
  );
  return html`<h3>${t.review.graph}</h3>
    <div class="graph" aria-hidden="true" @pointerdown=${seek} @pointermove=${seek}>
      ${guard([review], () => linesView(review))}
      ${player.at <= length ? html`<span class="cursor" .style=${`left:${(100 * player.at) / length}%`}></span>` : nothing}
    </div>
    <ul class="legend">${legend}</ul>
    ${guard([review, t], () => tableView(t, review, player))}`;
}
