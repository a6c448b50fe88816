// The canvas, and the names and buttons that lie over it.
import { html, nothing, type TemplateResult } from "lit-html";
import type { Scene } from "../../board/scene.ts";
import { STAR } from "../../board/symbols.ts";
import type { Move } from "../../engine.ts";
import type { Snapshot } from "../../game/snapshot.ts";
import { capitalised, Words } from "../../presenter/words.ts";
import { ICONS, icon, picture } from "../common/icons.ts";
import type { Page } from "../common/page.ts";
import type { BoardGestures } from "./board-gestures.ts";
import { yardView } from "./yards.ts";

export function pointerView(style?: string): TemplateResult {
  return html`<span class="pointer" style=${style ?? nothing}>${icon(ICONS.hand)}</span>`;
}

function moveButton(
  { t, show }: Page,
  { state, layout }: Scene,
  move: Move,
  index: number,
): TemplateResult {
  const rated = show.hint?.find(({ from }) => from === move.from);
  // No space before the sign: it has to fit in a square.
  const chance = t.percent(rated?.chance ?? 0).replace(/\s/, "");
  const advice = rated ? [t.hint.chance(chance), rated.best && t.hint.best] : [];
  const label = [capitalised(new Words(t, state).move(move)), ...advice].filter(Boolean).join(", ");
  const at = layout.origin(state.turn, state.pawns[state.turn] ?? [], move.from);
  return html`<button data-from=${move.from} aria-label=${label} style=${layout.placedAt(at)}>
    ${rated && html`<span class="chance" ?data-best=${rated.best}>${rated.best ? picture(STAR) : nothing}<b>${chance}</b></span>`}
    ${show.nudge === "piece" && index === 0 ? pointerView() : nothing}
  </button>`;
}

export function boardView(
  page: Page,
  hand: BoardGestures,
  snapshot: Snapshot,
  scene: Scene,
): TemplateResult {
  const { layout, state } = scene;
  const moves = page.table.phase === "move" ? snapshot.moves : [];
  return html`<div class="board" role="group" aria-label=${page.t.board} data-board=${state.rules.board} style="--span:${layout.span}"
    data-press @press=${hand.press} @drag=${hand.drag} @tap=${hand.tap} @drop=${hand.drop}>
    ${page.board.element}
    ${state.players.map((color) => yardView(page, snapshot, layout, color))}
    ${moves.map((move, index) => moveButton(page, scene, move, index))}
  </div>`;
}
