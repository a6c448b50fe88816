// Each player's name and signs, over their home on the board.
import { html, type TemplateResult } from "lit-html";
import { animal } from "../../board/animals.ts";
import { group, put } from "../../board/art.ts";
import { flatDie } from "../../board/die.ts";
import type { Layout } from "../../board/layout.ts";
import { HEART } from "../../board/symbols.ts";
import type { Color } from "../../engine.ts";
import type { Snapshot } from "../../game/snapshot.ts";
import { Words } from "../../presenter/words.ts";
import { badge, crownsView, helpBadges, medalView } from "../common/badges.ts";
import { namedYard } from "../common/named-yard.ts";
import type { Page } from "../common/page.ts";

export function yardView(
  { t, library, host, table }: Page,
  { state, sides }: Snapshot,
  layout: Layout,
  color: Color,
): TemplateResult {
  const words = new Words(t, state);
  const [roll, place] = [state.lastRolls[color], state.places.indexOf(color) + 1];
  const partner = sides.find((side) => side.includes(color))?.find((other) => other !== color);
  const signs = helpBadges(t, Boolean(state.seats[color]?.bot), (help) =>
    help === "counting" ? library.lineUp.counts(color) : state.rules[help].includes(color),
  );
  // The game is counted before its last move has been shown.
  const crowns = library.scores.crowns(
    state,
    color,
    table.phase === "over" ? undefined : host.gameId,
  );
  const extras = html`${partner && html`<i data-color=${partner}></i>`}
    <span class="score">
      ${place > 0 && state.rules.playOn ? medalView(t, place) : roll && badge(flatDie(roll), t.lastRoll(roll), 2)}
      ${crownsView(t, crowns)}
      ${partner && badge(group(animal(partner, "happy"), put(HEART, [0.3, 0.3], 0.5)), t.teamedWith(words.name(partner)))}
    </span>
    <span class="signs">${signs}</span>`;
  return namedYard(t, state, layout, color, extras);
}
