import { html, nothing, type TemplateResult } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { standing } from "../../board/animals.ts";
import { around, group, put, shape, times } from "../../board/art.ts";
import { CROWN } from "../../board/symbols.ts";
import { COLORS, type Color, type State } from "../../engine.ts";
import { factsOf } from "../../presenter/facts.ts";
import { nextWalk } from "../../presenter/parade.ts";
import { Words } from "../../presenter/words.ts";
import { playAgain } from "../common/actions.ts";
import { crownsView, medalView } from "../common/badges.ts";
import { menuButton, undoButton } from "../common/bar.ts";
import { pressable } from "../common/controls.ts";
import { type IconName, MORE_ICONS } from "../common/fields.ts";
import { icon, picture } from "../common/icons.ts";
import type { Page } from "../common/page.ts";
import { openReplay } from "../replay/screen.ts";
import { startParade } from "./parade.ts";

const RAYS = around(12, shape("M0 0L-.066-.495A.5 .5 0 0 1 .066-.495z", "currentColor"));

function confettiView(): TemplateResult {
  // Golden-ratio steps look scattered, and are the same at every redraw.
  const scatter = (index: number, salt: number): string =>
    ((index * salt * 0.618034) % 1).toFixed(2);
  const flake = (index: number): TemplateResult =>
    html`<i data-color=${COLORS[index % 4] ?? ""} style="--x:${scatter(index, 1)};--wait:${scatter(index, 7.3)};--sway:${scatter(index, 3.7)}"></i>`;
  return html`<div class="confetti">${times(56, flake)}</div>`;
}

/** Winners first, then the order of finishing, then the rest as they sit. */
function ranking({ winners, places, players }: State): Color[] {
  return [...new Set([...winners, ...places, ...players])];
}

function playersView({ t, table, library }: Page, state: State): TemplateResult {
  const words = new Words(t, state);
  const facts = factsOf(table.history.slice(0, state.cursor).flat(), state);
  const row = (color: Color, index: number): TemplateResult => {
    const { kind, count } = facts.get(color) ?? { kind: "company", count: 0 };
    return html`<li data-color=${color}>
      ${state.rules.playOn ? medalView(t, index + 1) : nothing} ${picture(standing(color, "happy"), 1.08)}
      <p><bdi>${words.name(color)}</bdi> <small>${t.facts[kind](count)}</small></p>
      ${crownsView(t, library.scores.crowns(state, color))}
    </li>`;
  };
  return html`<ol>${ranking(state).map(row)}</ol>`;
}

export function resultView(page: Page): unknown {
  const { t, table, library, navigation } = page;
  const { snapshot } = table;
  if (!snapshot) return nothing;
  const { state } = snapshot;
  const { littleOnes } = library.settings.now;
  const action = (
    name: IconName,
    label: string,
    act: () => void,
    more: object = {},
  ): TemplateResult =>
    pressable({ act, label, ...more }, html`${icon(MORE_ICONS[name])}<span>${label}</span>`);
  const crowned = (color: Color): unknown =>
    picture(
      group(put(standing(color, "happy"), [0, 0.2]), put(CROWN, [0.02, -0.36], 0.42, 8)),
      1.1,
      1.44,
    );
  return html`<section class="result" data-may-scroll data-color=${state.winners[0] ?? nothing}>
    <div class="bar">${undoButton(page)}<span></span>${menuButton(page)}</div>
    <div class="hero"><span class="rays">${picture(RAYS)}</span>${state.winners.map(crowned)}</div>
    <h1 id="result">${new Words(t, state).winners()}</h1>
    ${playersView(page, state)}
    <div class="go">
      ${page.dialogs.isOpen ? nothing : page.notices.view(t)}
      ${action("again", t.playAgain, () => playAgain(page), { id: "again", className: "primary big" })}
      ${
        littleOnes || state.rules.board === "small"
          ? nextWalk(state) &&
            action("home", t.result.walkHome, () => startParade(page, snapshot), {
              id: "walk-home",
            })
          : action("chart", t.menu.review, () =>
              openReplay(page, library.autosave.save ?? "", "review"),
            )
      }
      ${action("people", t.result.change, () => navigation.toFirstScreen(), { guard: littleOnes && t.holdAndSlide })}
    </div>
    ${guard([], confettiView)}
  </section>`;
}
