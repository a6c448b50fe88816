// The canvas, and the buttons and pictures that lie over it.
import { html, nothing, type TemplateResult } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { capitalised, describeMove } from "../access/narration.ts";
import { origin, placedAt, yardCentre } from "../board/geometry.ts";
import { obstaclePicture } from "../board/obstacles.ts";
import { picture } from "../board/svg.ts";
import type { Move } from "../engine.ts";
import { percent, t } from "../i18n/index.ts";
import type { Turns } from "../play/turns.ts";
import { icon } from "./icons.ts";
import { onTap } from "./taps.ts";

export function handView(position = ""): TemplateResult {
  return html`<span class="hand" .style=${position}>${icon("hand")}</span>`;
}

function moveButton(
  { show: { state, isNudging }, hint }: Turns,
  move: Move,
  index: number,
): TemplateResult {
  const rated = hint?.find(({ from }) => from === move.from);
  const advice = rated ? [t.hint.chance(percent(rated.chance, 1)), rated.best && t.hint.best] : [];
  const label = [capitalised(describeMove(move)), ...advice].filter(Boolean).join(", ");
  const at = origin(state.turn, state.pawns[state.turn] ?? [], move.from);
  return html`<button data-from=${move.from} aria-label=${label} .style=${placedAt(at)}
    class=${[at[1] < -4 && "top", Math.abs(at[0]) > 4 && (at[0] < 0 ? "left" : "right")].filter(Boolean).join(" ")}>
    ${rated && html`<span class="chance ${rated.best ? "best" : ""}">${rated.best ? icon("hint") : nothing}${percent(rated.chance, 1)}</span>`}
    ${isNudging && index === 0 ? handView() : nothing}
  </button>`;
}

/** A real pointer goes by where it landed, because the buttons of neighbouring pawns overlap. */
function tapped(turns: Turns, event: MouseEvent): void {
  const button = (event.target as Element).closest<HTMLElement>("[data-from]");
  if (button && event.type === "click") turns.move(Number(button.dataset.from));
  else turns.tapBoard(turns.show.canvas.pointOf(event));
}

export function boardView(turns: Turns): TemplateResult {
  const { canvas, obstacle, state, isNudging, isCounting } = turns.show;
  const tap = onTap((event) => tapped(turns, event));
  const bubble =
    obstacle &&
    html`<div class="bubble" data-color=${state.turn} data-reason=${obstacle.reason}
    .style=${placedAt(yardCentre(state.turn))}>${picture(obstaclePicture(obstacle.reason, state.turn, state.rules), 3.2, 1.9)}</div>`;
  return html`<div class="board" role="group" aria-label=${t.board} @pointerdown=${tap.down} @pointerup=${tap.up} @click=${tap.click}>
    ${canvas.element}
    ${turns.moves.map((move, index) => moveButton(turns, move, index))}
    ${keyed(obstacle, bubble)}
    ${isNudging && isCounting ? handView(placedAt([0, 0])) : nothing}
  </div>`;
}
