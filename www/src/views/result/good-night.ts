// The lights go out one by one, a lullaby plays, and nothing is left for a child to tap.
import { html, type TemplateResult } from "lit-html";
import { animal } from "../../board/animals.ts";
import { type Art, dot, group, pen, put, shape } from "../../board/art.ts";
import { house } from "../../board/backdrop.ts";
import { HUES } from "../../board/palette.ts";
import { GLOW } from "../../board/symbols.ts";
import type { Color } from "../../engine.ts";
import type { AllTexts } from "../../i18n/language.ts";
import type { Note } from "../../platform/audio.ts";
import { bar } from "../../presenter/sounds.ts";
import { picture } from "../common/icons.ts";

const BEAT = 0.42;
/** Semitones and beats, in three-four time. */
// biome-ignore format: a row for each two bars
const TUNE = [
  [7, 2], [4, 1], [5, 1], [4, 1], [2, 1],
  [4, 2], [0, 1], [2, 3],
  [5, 2], [2, 1], [4, 1], [2, 1], [0, 1],
  [2, 2], [-1, 1], [0, 3],
] as const;

export function lullaby(): Note[] {
  let time = 0.9;
  return TUNE.flatMap(([semitones, beats], index) => {
    const start = time;
    time += beats * BEAT;
    return bar(semitones, start, 0.9 + 0.4 * beats, 0.17 - 0.005 * index);
  });
}

const MOON = shape("M.3 .22A.42 .42 0 1 1-.02-.42A.36 .36 0 0 0 .3 .22z", "#ffe89a");

function houseView(color: Color, order: number, count: number): TemplateResult {
  const window = (fill: string, inside: Art): Art =>
    put(
      group(dot(0, 0, 0.5, fill, pen(HUES[color].edge, 0.06)), put(inside, [0, 0], 0.88)),
      [0, 0.3],
    );
  const walls = put(house(color, 1.4, 1.36), [0, 0.3]);
  const lit = group(walls, put(GLOW, [0, 0.3]), window("#fff0a8", animal(color, "happy")));
  return html`<li style="--delay:${1.5 + (7 * (order + 1)) / count}s">
    ${picture(group(walls, window("#56607f", animal(color, "asleep"))), 1.8, 2.2)}${picture(lit, 1.8, 2.2)}
  </li>`;
}

/** `menu` is the guarded button, which is the only way on. */
export function goodNightView(t: AllTexts, players: Color[], menu: unknown): TemplateResult {
  return html`<section class="good-night">
    <div class="bar">${menu}</div>
    <span class="moon">${picture(MOON)}</span>
    <h1>${t.result.goodNight}</h1>
    <ul aria-hidden="true">${players.map((color, order) => houseView(color, order, players.length))}</ul>
  </section>`;
}
