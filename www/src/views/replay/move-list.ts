import { html, nothing, type TemplateResult } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import type { AllTexts } from "../../i18n/language.ts";
import { Words } from "../../presenter/words.ts";
import { emblemView } from "../forms/fields.ts";
import type { Playback } from "./playback.ts";

/** Nearly every game fits. A longer one shows the stretch around the board's position. */
const MOST_SHOWN = 600;

export function moveListView(t: AllTexts, player: Playback): TemplateResult {
  const { rolls, last } = player.recording;
  const words = new Words(t, last);
  const page = Math.floor(player.shown / (MOST_SHOWN / 3));
  const first = rolls.length <= MOST_SHOWN ? 0 : Math.max(0, page - 1) * (MOST_SHOWN / 3);
  const shown = rolls
    .slice(first, first + MOST_SHOWN)
    .map((roll, index) => ({ ...roll, number: first + index + 1 }));
  // One stop in the Tab order: the slider steps through the rest.
  const item = ({ rolled, events, number }: (typeof shown)[number]): TemplateResult => html`<li>
    <button aria-current=${number === player.shown} tabindex=${number === Math.max(1, player.shown) ? 0 : -1} @click=${() => player.goTo(number)}>
      <small>${number}</small>${emblemView(rolled.color)}
      <span>${words.events(events)} ${rolled.typed ? html`<em>(${t.replay.typed})</em>` : nothing}</span>
    </button>
  </li>`;
  return html`<ol class="moves">${repeat(shown, ({ number }) => number, item)}</ol>`;
}
