import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { COLORS, type Color, type Preset, type Rules } from "../engine.ts";
import { t } from "../i18n/index.ts";
import { applyUpdate, hasUpdate } from "../offline.ts";
import type { Session } from "../play/session.ts";
import {
  changeLineUp,
  fitName,
  lineUp,
  presetRules,
  SEAT_KINDS,
  type SeatKind,
  seatedColors,
  setLittleOnes,
} from "../storage/line-up.ts";
import { settings } from "../storage/settings.ts";
import { emblemView, selectView, switchField } from "./controls.ts";
import { icon } from "./icons.ts";
import { openFromSheets } from "./lazy.ts";
import { noticeView } from "./notice.ts";

const PRESETS: readonly Preset[] = ["standard", "popular", "german", "preschool"];

function seatView(color: Color): TemplateResult {
  const { kinds, names } = lineUp();
  const choices = SEAT_KINDS.map((value) => ({ value, label: t.setUp.kinds[value] }));
  const seat = (kind: SeatKind): void => changeLineUp({ kinds: { ...kinds, [color]: kind } });
  const rename = ({ target }: Event): void =>
    changeLineUp({ names: { ...names, [color]: fitName((target as HTMLInputElement).value) } });
  return html`<div class="seat" data-color=${color} ?data-empty=${kinds[color] === "empty"}>
    ${emblemView(color)}
    <input type="text" aria-label=${t.setUp.name(t.colors[color])} placeholder=${t.colors[color]} autocomplete="off" spellcheck="false"
      .value=${live(names[color])} ?disabled=${kinds[color] === "empty"} @input=${rename} />
    ${selectView(t.setUp.seat(t.colors[color]), choices, kinds[color], seat)}
  </div>`;
}

function presetView(preset: Preset): TemplateResult {
  const rules = presetRules(preset);
  const isChosen = (Object.keys(rules) as (keyof Rules)[]).every(
    (name) => rules[name] === lineUp().rules[name],
  );
  const { name, help } = t.presets[preset];
  return html`<label class="preset">
    <input type="radio" name="preset" .checked=${live(isChosen)} @change=${() => changeLineUp({ rules })} />
    <span><b>${name}</b> <small>${help}</small></span>
  </label>`;
}

export function setUpView(session: Session): TemplateResult {
  const { rules } = lineUp();
  const canPlay = seatedColors().length >= 2;
  const setRollAgain = (rollAgainOnSix: boolean): void =>
    changeLineUp({ rules: { ...rules, rollAgainOnSix } });
  return html`<section class="panel set-up">
    <div class="choices">
      ${noticeView()}
      ${hasUpdate() ? html`<button @click=${applyUpdate}>${icon("again")}${t.menu.update}</button>` : nothing}
      ${session.hasGame ? html`<button @click=${() => session.showSetUp(false)}>${icon("undo")}${t.setUp.back}</button>` : nothing}
      <div class="seats" role="group" aria-label=${t.players}>${COLORS.map(seatView)}</div>
      ${switchField({ name: t.options.rollAgainOnSix.name }, rules.rollAgainOnSix, setRollAgain)}
      <div class="presets" role="radiogroup" aria-label=${t.menu.rules}>${PRESETS.map(presetView)}</div>
      <button @click=${() => openFromSheets((sheets) => sheets.openHouseRules())}>${t.setUp.more}</button>
    </div>
    <div class="go">
      ${canPlay ? nothing : html`<p id="too-few">${t.setUp.tooFew}</p>`}
      <button id="little-ones" aria-pressed=${settings.littleOnes} @click=${() => setLittleOnes(!settings.littleOnes)}>${icon("balloon")}${t.setUp.littleOnes}</button>
      <button id="play" class="primary" aria-disabled=${!canPlay} aria-describedby=${canPlay ? nothing : "too-few"}
        @click=${() => canPlay && session.play()}>${icon("play")}${t.setUp.play}</button>
    </div>
  </section>`;
}
