// Each player's name and signs, over their home on the board.
import { html, type TemplateResult } from "lit-html";
import { animal } from "../../board/animals.ts";
import { group, put } from "../../board/art.ts";
import { flatDie } from "../../board/die.ts";
import type { Layout } from "../../board/layout.ts";
import { HEART } from "../../board/symbols.ts";
import type { Color } from "../../engine.ts";
import { Words } from "../../show/words.ts";
import type { Sight } from "../../table/sight.ts";
import { badge, crownsView, helpBadges } from "../kit/badges.ts";
import { emsOf } from "../kit/controls.ts";
import type { Page } from "../kit/page.ts";

/** As shares of a name plate's width. */
const TYPE = { largest: 0.16, smallestOnOneLine: 0.115, twoLines: 0.108 };

function typeSize(name: string): number {
  const fit = 0.9 / emsOf(name);
  return fit >= TYPE.smallestOnOneLine
    ? Math.min(TYPE.largest, fit)
    : Math.min(TYPE.twoLines, 1.5 * fit);
}

export function yardView(
  { t, library, host, table }: Page,
  { state, sides }: Sight,
  layout: Layout,
  color: Color,
): TemplateResult {
  const words = new Words(t, state);
  const [name, roll, place] = [
    words.name(color),
    state.lastRolls[color],
    state.places.indexOf(color) + 1,
  ];
  const partner = sides.find((side) => side.includes(color))?.find((other) => other !== color);
  const signs = helpBadges(t, Boolean(state.seats[color]?.bot), (help) =>
    help === "counting" ? library.lineUp.counts(color) : state.rules[help].includes(color),
  );
  // The game is counted before its last move has been shown.
  const crowns = library.evening.crowns(
    state,
    color,
    table.phase === "over" ? undefined : host.gameId,
  );
  const style = `${layout.placedAt(layout.yardCentre(color))};--yard:${layout.yard.width};--type:${typeSize(name)}`;
  return html`<div class="yard" data-color=${color} ?data-turn=${color === state.turn && !state.over} style=${style}>
    ${partner && html`<i data-color=${partner}></i>`}
    <p class="name"><bdi>${name}</bdi></p>
    <span class="score">
      ${place > 0 && state.rules.playOn ? html`<b class="place" data-place=${place}>${t.place(place)}</b>` : roll && badge(flatDie(roll), t.lastRoll(roll), 2)}
      ${crownsView(t, crowns)}
      ${partner && badge(group(animal(partner, "happy"), put(HEART, [0.3, 0.3], 0.5)), t.teamedWith(words.name(partner)))}
    </span>
    <span class="signs">${signs}</span>
  </div>`;
}
