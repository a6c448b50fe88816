// The small signs by a player's name.
import { html, type TemplateResult } from "lit-html";
import type { Art } from "../../board/art.ts";
import { BALLOON, CROWN, FOOTPRINTS, ROBOT, SHIELD } from "../../board/symbols.ts";
import type { Texts } from "../../i18n/language.ts";
import { picture } from "./icons.ts";

export const HELP_SIGNS = { counting: FOOTPRINTS, helped: BALLOON, shielded: SHIELD };
export type Help = keyof typeof HELP_SIGNS;

export function badge(art: Art, label: string, span = 1.1): TemplateResult {
  return html`<span class="badge" role="img" aria-label=${label}>${picture(art, span)}</span>`;
}

export function helpBadges(t: Texts, isComputer: boolean, has: (help: Help) => boolean): unknown[] {
  const helps = (Object.keys(HELP_SIGNS) as Help[]).filter(
    (help) => has(help) && !(isComputer && help === "counting"),
  );
  return [
    isComputer ? badge(ROBOT, t.computer) : "",
    ...helps.map((help) => badge(HELP_SIGNS[help], t.helps[help].name)),
  ];
}

export function medalView(t: Texts, place: number): TemplateResult {
  return html`<b class="place" data-place=${place}>${t.place(place)}</b>`;
}

export function crownsView(t: Texts, crowns: number): unknown {
  if (crowns === 0) return undefined;
  return html`<span class="crowns" role="img" aria-label=${t.crowns(crowns)}>${picture(CROWN)}${crowns > 1 ? html`<b>${crowns}</b>` : ""}</span>`;
}
