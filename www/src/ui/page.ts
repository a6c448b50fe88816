// Puts the page together, after every change.
import { html, nothing, render, type TemplateResult } from "lit-html";
import { keepFocus } from "../access/focus.ts";
import { describePosition } from "../access/narration.ts";
import { keepAwake } from "../access/wake-lock.ts";
import { BoardCanvas } from "../board/canvas.ts";
import { sceneOf } from "../board/scene.ts";
import { borrow, Game } from "../engine.ts";
import { t } from "../i18n/index.ts";
import type { Session } from "../play/session.ts";
import { lineUp, seatedColors } from "../storage/line-up.ts";
import { settings } from "../storage/settings.ts";
import { boardView } from "./board-view.ts";
import { iconButton } from "./controls.ts";
import { guardedButton } from "./guarded-button.ts";
import { icon } from "./icons.ts";
import { openFromSheets } from "./lazy.ts";
import { muteButton } from "./mute-button.ts";
import { panelView } from "./panel-view.ts";
import { setUpView } from "./set-up-view.ts";

const preview = new BoardCanvas();

function barView(session: Session): TemplateResult {
  const { turns, isSettingUp } = session;
  const { cursor, length } = turns.show.state;
  const isGrownUpGame = !isSettingUp && !settings.littleOnes;
  const menu = guardedButton({
    id: "menu",
    className: "round",
    label: t.menu.title,
    content: icon("menu"),
    isGuarded: settings.littleOnes,
    act: () => openFromSheets((sheets) => sheets.openMenu(session)),
  });
  // After an undo, going further either way is one tap.
  const travel = [
    iconButton("undo", t.menu.undo, () => turns.undo()),
    iconButton("redo", t.menu.redo, () => turns.redo()),
  ];
  return html`<div class="bar">
    <h1>Chińczyk</h1>
    ${isGrownUpGame && cursor < length && turns.phase !== "busy" ? travel : nothing}
    ${settings.hints && !isSettingUp ? html`<button id="hint" class="round" aria-label=${t.hint.ask} title=${t.hint.ask} aria-disabled=${turns.phase !== "move"} @click=${() => turns.askForHint()}>${icon("hint")}</button>` : nothing}
    ${muteButton()}
    ${menu}
  </div>`;
}

function previewView(): TemplateResult {
  const { pawns } = borrow(new Game({ rules: lineUp().rules }), (game) => game.state());
  preview.show(sceneOf({ players: seatedColors(), pawns, places: [] }));
  return html`<div class="board">${preview.element}</div>`;
}

function gameView(session: Session): TemplateResult {
  const position = describePosition(session.turns.show.state).map((line) => html`<p>${line}</p>`);
  return html`${boardView(session.turns)}${panelView(session)}
    <section class="unseen" id="position"><h2>${t.menu.position}</h2>${position}</section>`;
}

export function drawPage(main: HTMLElement, session: Session): void {
  const { turns, isSettingUp, hasGame } = session;
  main.dataset.phase = isSettingUp ? "setup" : turns.phase;
  main.dataset.position = hasGame ? turns.game.position() : "";
  main.classList.toggle("table-mode", settings.tableMode && !isSettingUp && !turns.show.state.over);
  render(
    [barView(session), isSettingUp ? [previewView(), setUpView(session)] : gameView(session)],
    main,
  );
  turns.show.canvas.keepFresh();
  keepAwake(!isSettingUp && turns.phase !== "over");
  keepFocus();
}
