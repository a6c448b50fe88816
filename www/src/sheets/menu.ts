import { html, nothing } from "lit-html";
import { t } from "../i18n/index.ts";
import { applyUpdate, hasUpdate } from "../offline.ts";
import { redoTarget, undoTarget } from "../play/decisions.ts";
import type { Session } from "../play/session.ts";
import { downloadGame } from "../storage/files.ts";
import { lineUp } from "../storage/line-up.ts";
import { reportMissingPart } from "../ui/lazy.ts";
import { button, sheetIcon } from "./buttons.ts";
import { openKeys, openPosition } from "./help.ts";
import { openKeptGames } from "./kept-games.ts";
import { openReplay } from "./open-replay.ts";
import { openRules } from "./rules.ts";
import { openSettings } from "./settings.ts";
import { backToGame, openSheet } from "./sheet.ts";
import { fileButton, openShare } from "./transfer.ts";

function toggleFullScreen(): void {
  const change = document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen();
  // A browser that says no simply stays as it is.
  change.catch(() => {});
}

export function openMenu(session: Session): void {
  if (document.querySelector("dialog.menu[open]")) return;
  const { turns } = session;
  const body = (close: () => void): unknown => {
    const { game } = turns;
    const rules = session.isSettingUp ? lineUp().rules : game.state().rules;
    /** The next sheet takes the menu's place. */
    const next = (open: () => void) => (): void => {
      close();
      open();
    };
    const replay = (tab: "moves" | "review") => next(() => openReplay(session, game.save(), tab));
    const print = (): Promise<void> =>
      import("./print.ts").then(({ printSheets }) => printSheets(rules), reportMissingPart);
    const inGame = html`<div class="tiles">
        <button data-first ?disabled=${undoTarget(game) === undefined} @click=${() => backToGame(() => turns.undo())}>${sheetIcon("undo")}${t.menu.undo}</button>
        ${button("redo", t.menu.redo, () => backToGame(() => turns.redo()), redoTarget(game) === undefined)}
        ${button("plus", t.menu.newGame, () => backToGame(() => session.showSetUp(true)))}
        ${button(
          "text",
          t.menu.position,
          next(() => openPosition(game.state())),
        )}
      </div>
      <div class="tiles">
        ${button("play", t.menu.replay, replay("moves"))}
        ${button("chart", t.menu.review, replay("review"))}
        ${button(
          "link",
          t.menu.share,
          next(() => openShare(game)),
        )}
        ${button("download", t.menu.download, () => downloadGame(game))}
      </div>`;
    return html`${session.isSettingUp ? nothing : inGame}
      <div class="tiles">
        ${button(
          "shelf",
          t.menu.games,
          next(() => openKeptGames(session)),
        )}
        ${fileButton(session)}
        ${button(
          "book",
          t.menu.rules,
          next(() => openRules(rules)),
        )}
        ${button("sliders", t.menu.settings, next(openSettings))}
        ${button("printer", t.menu.print, next(print))}
        ${button("keyboard", t.menu.keys, next(openKeys))}
        ${document.fullscreenEnabled ? button("expand", t.menu.fullScreen, () => backToGame(toggleFullScreen)) : nothing}
        ${hasUpdate() ? button("again", t.menu.update, applyUpdate) : nothing}
      </div>`;
  };
  openSheet({ title: () => t.menu.title, body, className: "menu" });
}
