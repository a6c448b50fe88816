import { html, nothing, type TemplateResult } from "lit-html";
import { nameOf } from "../access/narration.ts";
import { borrow, Game, type State } from "../engine.ts";
import { language, t } from "../i18n/index.ts";
import type { Session } from "../play/session.ts";
import { refresh } from "../refresh.ts";
import { download } from "../storage/files.ts";
import { type StoredGame, storedGames } from "../storage/games.ts";
import { remove } from "../storage/local.ts";
import { emblemView } from "../ui/controls.ts";
import { button } from "./buttons.ts";
import { openReplay } from "./open-replay.ts";
import { ask } from "./questions.ts";
import { backToGame, openSheet } from "./sheet.ts";

function stateOf(save: string): State | undefined {
  try {
    return borrow(Game.load(save), (game) => game.state());
  } catch {
    return undefined;
  }
}

function entryView(
  session: Session,
  { key, time, save }: StoredGame,
  state?: State,
): TemplateResult {
  const date = new Date(time).toLocaleString(language(), {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const deleteForGood = (): void => {
    remove(key);
    refresh();
  };
  const removal = button("bin", t.games.remove, () =>
    ask({
      title: () => t.games.askRemove,
      yes: () => t.games.remove,
      download: () => download(save),
      act: deleteForGood,
    }),
  );
  if (!state) {
    return html`<li>
      <h3>${t.games.unreadable}</h3>
      <small>${date}</small>
      <div class="actions">${button("download", t.menu.download, () => download(save))}${removal}</div>
    </li>`;
  }
  const [winner] = state.places;
  const resume = (): void => backToGame(() => session.open(Game.load(save)));
  return html`<li>
    <h3>${state.players.map((color) => html`<span>${emblemView(color)}<bdi>${nameOf(state, color)}</bdi></span> `)}</h3>
    <small>${date} · ${state.over && winner ? t.wins(nameOf(state, winner)) : t.games.unfinished}</small>
    <div class="actions">
      ${state.over ? nothing : button("redo", t.games.resume, resume)}
      ${button("play", t.menu.replay, () => openReplay(session, save, "moves"))}
      ${button("chart", t.menu.review, () => openReplay(session, save, "review"))}
      ${removal}
    </div>
  </li>`;
}

export function openKeptGames(session: Session): void {
  // The sheet is drawn at every refresh, and loading twenty games each time would show.
  const states = new Map<string, State | undefined>();
  const body = (): unknown => {
    const entries = storedGames().map((stored) => {
      if (!states.has(stored.key)) states.set(stored.key, stateOf(stored.save));
      return entryView(session, stored, states.get(stored.key));
    });
    return entries.length === 0
      ? html`<p>${t.games.none}</p>`
      : html`<ul class="games">${entries}</ul><p><small>${t.games.limit}</small></p>`;
  };
  openSheet({ title: () => t.menu.games, body });
}
