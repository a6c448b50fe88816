// Looking back at a game: its moves, its review and its dice, beside a board of their own.
import { html, type TemplateResult } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { live } from "lit-html/directives/live.js";
import { Layout } from "../../board/layout.ts";
import type { AllTexts, Language } from "../../i18n/language.ts";
import { prefersReducedMotion } from "../../platform/device.ts";
import type { SoundOutput } from "../../presenter/sound-output.ts";
import { Words } from "../../presenter/words.ts";
import type { ActiveSettings } from "../common/active-settings.ts";
import type { BarButtons } from "../common/bar-buttons.ts";
import type { Dialogs } from "../common/dialogs.ts";
import type { GameOpener } from "../common/game-opener.ts";
import { platesView } from "../common/names.ts";
import { button, smallButton } from "../forms/fields.ts";
import { Analysis, type AnalysisNeeds } from "./analysis.ts";
import { diceView } from "./dice-view.ts";
import { moveListView } from "./move-list.ts";
import { Playback } from "./playback.ts";
import { Recording } from "./recording.ts";

const TABS = ["moves", "review", "dice"] as const;
type Tab = (typeof TABS)[number];

function transportView(t: AllTexts, player: Playback): TemplateResult {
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

interface Needs extends AnalysisNeeds {
  dialogs: Dialogs;
  opener: GameOpener;
  buttons: BarButtons;
  language: Language;
  settings: ActiveSettings;
  sound: SoundOutput;
}

export function openReplay(needs: Needs, save: string, firstTab: Tab): void {
  const recording = new Recording(save);
  const player = new Playback(recording, {
    clock: needs.clock,
    sound: () => ({
      play: (notes) => needs.sound.play(notes),
      say: () => {},
      isVoiceHeard: false,
      maySayNames: false,
    }),
    texts: () => needs.language.texts,
    pace: () => needs.settings.now.pace,
    prefersReducedMotion,
    changed: needs.changed,
  });
  const analysis = new Analysis(needs, player);
  const layout = Layout.of(recording.last.rules);
  let tab = firstTab;
  let scrolledTo: string | undefined;

  const select = (name: Tab): void => {
    tab = name;
    if (tab === "review") analysis.start();
    needs.changed();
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
    needs.opener.open({ save: branch, details: { isRetry: true } });
  };
  const body = (t: AllTexts): unknown => {
    const { state, position } = recording.after(player.at);
    const titleOf = (name: Tab): string => (name === "review" ? t.items.review : t.replay[name]);
    const panes: Record<Tab, () => unknown> = {
      moves: () => moveListView(t, player),
      review: () => analysis.view(t),
      dice: () => guard([t], () => diceView(t, recording)),
    };
    return html`<div class="board" role="img" aria-label=${new Words(t, state).position().join(" ")} data-shown=${position}
        style="--wide:${layout.size[0]};--tall:${layout.size[1]}">
        ${player.painter.element} ${platesView(t, state, layout)}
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
  needs.dialogs.open({
    name: "replay",
    title: (t) => (tab === "moves" ? t.items.replay : t.items.review),
    tools: (t) => needs.buttons.mute(t),
    body,
    drawn: followInList,
    closed,
  });
  select(firstTab);
}
