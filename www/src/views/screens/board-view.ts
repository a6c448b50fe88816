// The canvas, and the names and buttons that lie over it.
import { html, nothing, type TemplateResult } from "lit-html";
import type { Scene } from "../../board/scene.ts";
import type { Move, Picture } from "../../engine.ts";
import type { Texts } from "../../i18n/language.ts";
import { capitalised, Words } from "../../presenter/words.ts";
import { ICONS, icon } from "../common/icons.ts";
import type { Hint } from "../common/late-views.ts";
import { platesView } from "../common/names.ts";

export interface BoardProps {
  canvas: HTMLCanvasElement;
  scene: Scene;
  /** The moves on offer, and between homes their pictures. */
  moves: Move[];
  pictures: Picture[];
  /** Draws a picture on its pawn, while another home is asked which was said. */
  pictureView?(picture: Picture): unknown;
  hint?: Hint;
  isNudged: boolean;
}

export const POINTER: TemplateResult = html`<span class="pointer">${icon(ICONS.hand)}</span>`;

function moveButton(t: Texts, props: BoardProps, move: Move, index: number): TemplateResult {
  const { scene, hint, pictures, pictureView, isNudged } = props;
  const { state, layout } = scene;
  const picture = pictures[index];
  const shown = picture && pictureView?.(picture);
  const label = [
    shown && t.pictures[picture],
    new Words(t, state).move(move),
    hint?.labelOf(move.from),
  ];
  const at = layout.origin(state.turn, state.pawns[state.turn] ?? [], move.from);
  const isPointedAt = isNudged && !shown && (hint ? hint.best === move.from : index === 0);
  return html`<button data-from=${move.from} data-picture=${picture ?? nothing} ?data-best=${hint?.best === move.from}
    aria-label=${capitalised(label.filter(Boolean).join(", "))} style=${layout.placedAt(at)}
  >${shown}${hint?.badgeOf(move.from)}${isPointedAt ? POINTER : nothing}</button>`;
}

export function boardView(t: Texts, props: BoardProps, place: string): TemplateResult {
  const { canvas, scene, moves } = props;
  return html`<div class="board" role="group" aria-label=${t.board} data-choices style=${place}>
    ${canvas}${platesView(t, scene.state, scene.layout)}
    ${moves.map((move, index) => moveButton(t, props, move, index))}
  </div>`;
}
