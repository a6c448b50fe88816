// Looking back at a game: its moves, its review and its dice, beside a board of their own.
import "../styles/replay.css";
import { html, type TemplateResult } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { live } from "lit-html/directives/live.js";
import { describeEvents, describePosition } from "../access/narration.ts";
import { t } from "../i18n/index.ts";
import type { Session } from "../play/session.ts";
import { refresh } from "../refresh.ts";
import { button, type IconName, sheetIcon } from "../sheets/buttons.ts";
import { backToGame, openSheet } from "../sheets/sheet.ts";
import { muteButton } from "../ui/mute-button.ts";
import { Analysis } from "./analysis.ts";
import { diceView } from "./dice-view.ts";
import { moveListView } from "./move-list.ts";
import { Player } from "./player.ts";
import { Recording } from "./recording.ts";

const TABS = ["moves", "review", "dice"] as const;
export type Tab = (typeof TABS)[number];

function transportView(player: Player): TemplateResult {
  const { at, isPlaying, recording } = player;
  const { rolls, last } = recording;
  const control = (icon: IconName, label: string, act: () => void): TemplateResult =>
    html`<button class="round" aria-label=${label} title=${label} @click=${act}>${sheetIcon(icon)}</button>`;
  const shown = player.compared ? at + 1 : at;
  const place = shown === 0 ? t.replay.start : t.replay.rollOf(shown, rolls.length);
  return html`<div class="transport">
    ${control("previous", t.replay.back, () => player.goTo(at - 1))}
    ${control(isPlaying ? "pause" : "play", isPlaying ? t.replay.pause : t.replay.play, () => player.togglePlaying())}
    ${control("next", t.replay.forward, () => player.goTo(at + 1))}
    <label><small>${place}</small><input type="range" aria-label=${t.replay.slider} min="0" max=${rolls.length} .value=${live(`${at}`)}
      aria-valuetext=${`${place}. ${describeEvents(rolls[shown - 1]?.events ?? [], last)}`}
      @input=${({ target }: Event) => player.goTo((target as HTMLInputElement).valueAsNumber)} /></label>
  </div>`;
}

export function open(session: Session, save: string, firstTab: Tab): void {
  const player = new Player(new Recording(save));
  const analysis = new Analysis(player);
  const { recording } = player;
  let tab = firstTab;
  let scrolledTo: number | undefined;

  const titleOf = (name: Tab): string => (name === "review" ? t.menu.review : t.replay[name]);
  const select = (name: Tab): void => {
    tab = name;
    scrolledTo = undefined;
    document.querySelector(".replay .pane")?.scrollTo(0, 0);
    if (tab === "review") analysis.start();
    refresh();
  };
  const followInList = (): void => {
    if (tab !== "moves" || scrolledTo === player.at) return;
    scrolledTo = player.at;
    const [pane, row] = [".pane", "[aria-current=true]"].map((part) =>
      document.querySelector<HTMLElement>(`.replay ${part}`),
    );
    if (pane) pane.scrollTop = (row?.offsetTop ?? 0) - pane.clientHeight / 2;
  };
  const tryFromHere = (): void => {
    const game = player.branch();
    backToGame(() => session.open(game));
  };
  const panes: Record<Tab, () => unknown> = {
    moves: () => moveListView(player),
    review: () => analysis.view(),
    dice: () => guard([recording], () => diceView(recording)),
  };
  const body = (): unknown => {
    const game = recording.after(player.at);
    const state = game.state();
    queueMicrotask(followInList);
    return html`<div class="board" role="img" aria-label=${describePosition(state).join(" ")} data-shown=${game.position()}>${player.canvas.element}</div>
      ${transportView(player)}
      <div class="tabs">${TABS.map((name) => html`<button aria-pressed=${name === tab} @click=${() => select(name)}>${titleOf(name)}</button>`)}</div>
      <div class="pane" tabindex="0" role="group" aria-label=${titleOf(tab)}>${panes[tab]()}</div>
      <div class="try">${button("redo", t.replay.tryFromHere, tryFromHere, state.over)}</div>`;
  };
  const onClose = (): void => {
    analysis.cancel();
    player.dispose();
  };
  player.goTo(firstTab === "moves" ? 0 : recording.rolls.length);
  openSheet({
    title: () => (tab === "moves" ? t.menu.replay : t.menu.review),
    body,
    className: "replay",
    tools: muteButton,
    onClose,
  });
  select(firstTab);
}
