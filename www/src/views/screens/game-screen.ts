import { html, nothing, type TemplateResult } from "lit-html";
import { obstaclePicture, STRIP_SIZE } from "../../board/obstacles.ts";
import type { Scene } from "../../board/scene.ts";
import type { State } from "../../engine.ts";
import type { Snapshot } from "../../game/snapshot.ts";
import { Words } from "../../presenter/words.ts";
import { askForHint, playAgain } from "../common/actions.ts";
import { menuButton, muteButton, undoButton } from "../common/bar.ts";
import { iconButton, pressable } from "../common/controls.ts";
import { ICONS, icon, picture } from "../common/icons.ts";
import type { Page } from "../common/page.ts";
import type { BoardGestures } from "./board-gestures.ts";
import { boardView } from "./board-view.ts";
import { dieView } from "./die-view.ts";

/** Longer words are set smaller, so that they never push the die about. */
const SHORT_CAPTION = 26;

function helperButton(page: Page): unknown {
  const { t, show, table, navigation } = page;
  if (navigation.parade)
    return iconButton({ icon: "finish", label: t.result.backToResult, act: navigation.parade.end });
  if (show.needsTaps)
    return iconButton({ icon: "finish", label: t.finishMove, act: () => show.count(Infinity) });
  if (!page.library.settings.now.hints) return nothing;
  return iconButton({
    id: "hint",
    icon: "hint",
    label: t.hint.ask,
    isDisabled: table.phase !== "move",
    act: () => askForHint(page),
  });
}

function saysView(page: Page, state: State): TemplateResult {
  const { t, show } = page;
  const { refusal } = show;
  const caption = page.navigation.parade ? t.result.tapToWalk : show.caption;
  const notice = page.dialogs.isOpen ? nothing : page.notices.view(t);
  return html`<div class="says" ?data-notice=${page.notices.needsRoom} ?data-crowded=${notice !== nothing || refusal || caption.length > SHORT_CAPTION}>
    ${refusal && html`<span class="bubble" data-reason=${refusal.reason}>${picture(obstaclePicture(refusal.reason, state.turn, refusal.needs), ...STRIP_SIZE)}</span>`}
    <p class="status">${caption}</p>
    ${notice}
  </div>`;
}

export function gameScreen(
  page: Page,
  hand: BoardGestures,
  snapshot: Snapshot,
  scene: Scene,
): TemplateResult {
  const { t, table, library } = page;
  const { state } = snapshot;
  // The result screen comes from the network, and the next game must not depend on that.
  const again = pressable({ id: "again", className: "primary big", act: () => playAgain(page) }, [
    icon(ICONS.again),
    t.playAgain,
  ]);
  return html`<section class="game" data-color=${state.turn} ?data-table-mode=${library.settings.now.tableMode}>
    <h1 class="unseen">Chińczyk</h1>
    <div class="bar">${undoButton(page)}<span></span>${helperButton(page)}${muteButton(page)}${menuButton(page)}</div>
    ${boardView(page, hand, snapshot, scene)}
    ${saysView(page, state)}
    ${table.phase === "over" ? html`<div class="die">${page.navigation.parade?.button() ?? again}</div>` : dieView(page, state)}
    <div class="unseen">${new Words(t, state).position().map((line) => html`<p>${line}</p>`)}</div>
  </section>`;
}
