import { html, nothing, type TemplateResult } from "lit-html";
import { times } from "../../board/art.ts";
import { flatDie } from "../../board/die.ts";
import { FACES, type State } from "../../engine.ts";
import { LONGEST_PRESS, type PressEvent } from "../../platform/pointer-input.ts";
import { Words } from "../../presenter/words.ts";
import { roll, tapDie } from "../common/actions.ts";
import { picture } from "../common/icons.ts";
import type { Page } from "../common/page.ts";
import { pointerView } from "./board-view.ts";

/** For a real die: the six faces, to tap the one that came up. */
function facesView(page: Page, state: State): TemplateResult {
  const { t, show } = page;
  const faceButton = (face: number): TemplateResult =>
    html`<button data-face=${face} aria-label=${t.cameUp(face)} data-press
      @tap=${({ detail }: PressEvent) => detail.age < LONGEST_PRESS && roll(page, detail.revision, face)}>${picture(flatDie(face, state.turn), 2)}</button>`;
  return html`<div class="faces" role="group" aria-label=${t.tapFace(new Words(t, state).name())} ?data-nudged=${show.nudge === "die"}>${FACES.map(faceButton)}</div>`;
}

function rollButton(page: Page): TemplateResult {
  const { t, show, table } = page;
  const isOnlyMove = table.phase === "move" && table.snapshot?.moves.length === 1;
  const label = show.needsTaps ? t.countOne : isOnlyMove ? t.playOnlyMove : t.roll;
  const isAwaited = table.phase === "roll" || isOnlyMove || show.needsTaps;
  const tap = ({ detail }: PressEvent): void => {
    if (detail.age < LONGEST_PRESS) tapDie(page, detail.revision);
  };
  return html`<button id="roll" data-die=${show.lastDie ?? nothing} aria-label=${label} aria-disabled=${!isAwaited} data-press @tap=${tap}>
    ${page.die.element}${show.nudge === "die" || show.nudge === "count" ? pointerView() : nothing}
  </button>`;
}

export function dieView(page: Page, state: State): TemplateResult {
  const isTypedIn = page.table.phase === "roll" && page.library.settings.now.realDie;
  return html`<div class="die" data-color=${state.turn}>
    ${isTypedIn ? facesView(page, state) : rollButton(page)}
    <span class="tries">${times(state.triesLeft ?? 0, () => html`<i></i>`)}</span>
  </div>`;
}
