// Looking back at a game: its moves, its review and its dice, beside a board of their own.
import { html, type TemplateResult } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { live } from "lit-html/directives/live.js";
import { Layout } from "../../board/layout.ts";
import type { Texts } from "../../i18n/language.ts";
import { Words } from "../../presenter/words.ts";
import { idOf } from "../../storage/compare-saves.ts";
import { openGame } from "../common/actions.ts";
import { muteButton } from "../common/bar.ts";
import { button, smallButton } from "../common/fields.ts";
import { namedYard } from "../common/named-yard.ts";
import type { Page } from "../common/page.ts";
import { Analysis } from "./analysis.ts";
import { diceView } from "./dice-view.ts";
import { moveListView } from "./move-list.ts";
import { Playback } from "./playback.ts";
import { Recording } from "./recording.ts";

const TABS = ["moves", "review", "dice"] as const;
type Tab = (typeof TABS)[number];

function transportView(t: Texts, player: Playback): TemplateResult {
  const { shown, isPlaying, recording } = player;
  const { rolls, last } = recording;
  const place = shown === 0 ? t.replay.start : t.replay.rollOf(shown, rolls.length);
  return html`<div class="transport">
    ${smallButton("previous", t.replay.back, () => player.goTo(shown - 1))}
    ${smallButton(isPlaying ? "pause" : "play", isPlaying ? t.replay.pause : t.replay.play, () => player.togglePlaying())}
    ${smallButton("next", t.replay.forward, () => player.goTo(shown + 1))}
    <label><small>${place}</small><input type="range" aria-label=${t.replay.slider} min="0" max=${rolls.length} .value=${live(`${shown}`)}
      aria-valuetext=${`${place}. ${new Words(t, last).events(rolls[shown - 1]?.events ?? [])}`}
      @input=${({ target }: Event) => player.goTo((target as HTMLInputElement).valueAsNumber)} /></label>
  </div>`;
}

export function openReplay(page: Page, save: string, firstTab: Tab): void {
  const recording = new Recording(save);
  const player = new Playback(recording, page.outputs);
  const analysis = new Analysis(page, player);
  const layout = new Layout(recording.last.rules);
  let tab = firstTab;
  let scrolledTo: string | undefined;

  const select = (name: Tab): void => {
    tab = name;
    if (tab === "review") analysis.start();
    page.changed();
  };
  const followInList = (dialog: Element): void => {
    const place = tab === "moves" ? `${player.shown}` : tab;
    const [pane, row] = [".pane", "ol [aria-current=true]"].map((part) =>
      dialog.querySelector<HTMLElement>(part),
    );
    if (pane && scrolledTo !== place)
      pane.scrollTop = (row?.offsetTop ?? 0) - pane.clientHeight / 3;
    scrolledTo = place;
  };
  const tryFromHere = (): void => {
    const branch = recording.branch(player.at, player.compared?.die);
    page.library.scores.leaveOut(idOf(branch));
    openGame(page, branch);
  };
  const body = (t: Texts): unknown => {
    const { state, position } = recording.after(player.at);
    const titleOf = (name: Tab): string => (name === "review" ? t.menu.review : t.replay[name]);
    const panes: Record<Tab, () => unknown> = {
      moves: () => moveListView(t, player),
      review: () => analysis.view(t),
      dice: () => guard([t], () => diceView(t, recording)),
    };
    return html`<div class="board" role="img" aria-label=${new Words(t, state).position().join(" ")} data-shown=${position}
        data-board=${state.rules.board} style="--span:${layout.span}">
        ${player.painter.element} ${state.players.map((color) => namedYard(t, state, layout, color))}
      </div>
      ${transportView(t, player)}
      <div class="tabs">${TABS.map((name) => html`<button aria-pressed=${name === tab} @click=${() => select(name)}>${titleOf(name)}</button>`)}</div>
      <div class="pane" tabindex="0" role="group" aria-label=${titleOf(tab)}>${panes[tab]()}</div>
      <div class="try">${button("redo", t.replay.tryFromHere, tryFromHere, state.over)}</div>`;
  };
  const closed = (): void => {
    analysis.cancel();
    player.dispose();
  };
  player.goTo(firstTab === "moves" ? 0 : recording.rolls.length);
  page.dialogs.open({
    name: "replay",
    title: (t) => (tab === "moves" ? t.menu.replay : t.menu.review),
    tools: () => muteButton(page),
    body,
    drawn: followInList,
    closed,
  });
  select(firstTab);
}
