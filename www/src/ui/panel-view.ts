// What lies beside the board during a game: the status, the name cards, the die and the result.
import { html, nothing, type TemplateResult } from "lit-html";
import { nameOf } from "../access/narration.ts";
import { put } from "../board/art.ts";
import { CROWN, pawn, plainDie } from "../board/figures.ts";
import { picture } from "../board/svg.ts";
import type { Color, State } from "../engine.ts";
import { t } from "../i18n/index.ts";
import type { Session } from "../play/session.ts";
import { settings } from "../storage/settings.ts";
import { emblemView } from "./controls.ts";
import { dieView } from "./die-view.ts";
import { icon } from "./icons.ts";
import { openFromSheets } from "./lazy.ts";
import { noticeView } from "./notice.ts";

function cardView(state: State, color: Color): TemplateResult {
  const lastRoll = state.lastRolls[color];
  const place = state.places.indexOf(color) + 1;
  const roll =
    lastRoll &&
    html`<span class="last-roll" role="img" aria-label=${t.lastRoll(lastRoll)}>${picture(plainDie(lastRoll), 2)}</span>`;
  return html`<li class="card" data-color=${color} aria-current=${color === state.turn}>
    ${emblemView(color)}
    <bdi>${nameOf(state, color)}</bdi>
    ${state.seats[color]?.bot ? html`<span class="bot" role="img" aria-label=${t.computer}>${icon("computer")}</span>` : nothing}
    ${place > 0 ? html`<b class="place">${t.place(place)}</b>` : roll}
  </li>`;
}

function resultView(session: Session, winner: Color): TemplateResult {
  const { phase, show, game } = session.turns;
  const { state } = show;
  const champion = { parts: [put(pawn(winner, "cheering"), 0, 0.25), put(CROWN, 0, -0.53, 0.22)] };
  const ranking = state.places.map(
    (color, index) =>
      html`<li>${emblemView(color)}<b>${t.place(index + 1)}</b> <bdi>${nameOf(state, color)}</bdi></li>`,
  );
  const review = (): void =>
    openFromSheets((sheets) => sheets.openReplay(session, game.save(), "review"));
  // The buttons come after the celebration, so that a child who is still tapping does not skip it.
  const buttons = html`<button id="again" class="primary" @click=${() => session.playAgain()}>${icon("again")}${t.playAgain}</button>
    ${settings.littleOnes ? nothing : html`<button @click=${review}>${icon("chart")}${t.menu.review}</button>`}`;
  return html`<section class="panel result" data-color=${winner}>
    ${noticeView()}
    <h2 id="result" tabindex="-1">${picture(champion, 1.5)}<span>${t.wins(nameOf(state, winner))}</span></h2>
    ${ranking.length > 1 ? html`<ol>${ranking}</ol>` : nothing}
    <div class="actions">${phase === "over" ? buttons : nothing}</div>
  </section>`;
}

export function panelView(session: Session): TemplateResult {
  const { show } = session.turns;
  const { state } = show;
  const [winner] = state.places;
  if (state.over && winner) return resultView(session, winner);
  // A line should break between sentences rather than inside one.
  const sentences = show.status
    .match(/.+?(?:[.!] |$)/gs)
    ?.map((sentence) => html`<span>${sentence}</span> `);
  const finish = html`<button id="finish" @click=${() => show.finishCounting()}>${icon("finish")}${t.finishMove}</button>`;
  return html`<section class="panel turn">
    <div class="status">${noticeView() ?? html`<p>${sentences}</p>`}${show.isCounting ? finish : nothing}</div>
    <ul class="cards" aria-label=${t.players}>${state.players.map((color) => cardView(state, color))}</ul>
    ${dieView(session.turns)}
  </section>`;
}
