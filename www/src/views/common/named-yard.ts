// A yard's name plate, which lies over the canvas.
import { html, nothing, type TemplateResult } from "lit-html";
import type { Layout } from "../../board/layout.ts";
import type { Color, State } from "../../engine.ts";
import type { Texts } from "../../i18n/language.ts";
import { Words } from "../../presenter/words.ts";
import { emsOf } from "./controls.ts";

/** As shares of a name plate's width. */
const TYPE = { largest: 0.16, smallestOnOneLine: 0.115, twoLines: 0.108 };

function typeSize(name: string): number {
  const fit = 0.9 / emsOf(name);
  return fit >= TYPE.smallestOnOneLine
    ? Math.min(TYPE.largest, fit)
    : Math.min(TYPE.twoLines, 1.5 * fit);
}

export function namedYard(
  t: Texts,
  state: State,
  layout: Layout,
  color: Color,
  extras: unknown = nothing,
): TemplateResult {
  const name = new Words(t, state).name(color);
  const style = `${layout.placedAt(layout.yardCentre(color))};--yard:${layout.yard.width};--type:${typeSize(name)}`;
  return html`<div class="yard" data-color=${color} ?data-turn=${color === state.turn && !state.over} style=${style}>
    <p class="name"><bdi>${name}</bdi></p>
    ${extras}
  </div>`;
}
