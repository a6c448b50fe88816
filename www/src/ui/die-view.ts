import { html, nothing, type TemplateResult } from "lit-html";
import { nameOf } from "../access/narration.ts";
import type { Art } from "../board/art.ts";
import { emblem, pips, plainDie } from "../board/figures.ts";
import { picture } from "../board/svg.ts";
import { FACES } from "../engine.ts";
import { t } from "../i18n/index.ts";
import type { Turns } from "../play/turns.ts";
import { paced, settings } from "../storage/settings.ts";
import { handView } from "./board-view.ts";
import { emblemView } from "./controls.ts";
import { onTap } from "./taps.ts";

/** For a real die: the six faces, to tap the one that came up. */
function facesView(turns: Turns): TemplateResult {
  const { state } = turns.show;
  const faceButton = (face: number): TemplateResult => {
    const tap = onTap(() => turns.roll(face));
    return html`<button data-face=${face} aria-label=${t.cameUp(face)} @pointerdown=${tap.down} @pointerup=${tap.up} @click=${tap.click}>${picture(plainDie(face), 2)}</button>`;
  };
  return html`<div class="faces" role="group" aria-label=${t.tapFace(nameOf(state, state.turn))}>${FACES.map(faceButton)}</div>`;
}

function rollButton(turns: Turns): TemplateResult {
  const { face, die, counted, isCounting, state } = turns.show;
  const ink = `on-${state.turn}` as const;
  const art: Art =
    face === undefined || die === "rolling"
      ? emblem(state.turn, ink, 0.55)
      : pips(face, ink, counted);
  const tap = onTap(() => turns.tapDie());
  return html`<button id="roll" class=${face === undefined ? "unused" : die} data-die=${face ?? nothing} .style=${`--tumble:${paced(480)}ms`}
    aria-label=${isCounting ? t.countOne : t.roll} aria-disabled=${turns.phase !== "roll" && !isCounting}
    @pointerdown=${tap.down} @pointerup=${tap.up} @click=${tap.click}>${picture(art, 2)}</button>`;
}

export function dieView(turns: Turns): TemplateResult {
  const { state, isNudging } = turns.show;
  const isAwaited = turns.phase === "roll";
  const tries = Array.from({ length: state.triesLeft ?? 0 }, () => html`<i></i>`);
  return html`<div class="die" data-color=${state.turn} ?data-awaited=${isAwaited}>
    ${isAwaited && settings.realDie ? facesView(turns) : rollButton(turns)}
    ${emblemView(state.turn)}
    <span class="tries">${tries}</span>
    ${isNudging && isAwaited ? handView() : nothing}
  </div>`;
}
