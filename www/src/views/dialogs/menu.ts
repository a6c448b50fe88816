import { html, nothing } from "lit-html";
import { standing } from "../../board/animals.ts";
import type { Color } from "../../engine.ts";
import type { Texts } from "../../i18n/language.ts";
import { hasKeyboard } from "../../platform/device.ts";
import { takeUpdate } from "../common/actions.ts";
import { button, type IconName, MORE_ICONS } from "../common/fields.ts";
import { icon, picture } from "../common/icons.ts";
import type { Page } from "../common/page.ts";
import { download } from "../common/question.ts";
import { askToClearScore, hasScore } from "../common/score.ts";
import { rulesInForce, rulesView } from "../print/rules.ts";
import { preparePrint } from "../print/sheets.ts";
import { openReplay } from "../replay/screen.ts";
import { openKeys, openPosition } from "./help.ts";
import { openSavedGames } from "./saved-games.ts";
import { openSettings } from "./settings.ts";
import { openImport, openShare } from "./transfer.ts";

function toggleFullScreen(): void {
  const change = document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen();
  // A browser that says no simply stays as it is.
  change.catch(() => {});
}

/** A button whose business takes the menu's place. */
function item(
  page: Page,
  name: IconName,
  label: string,
  act: () => void,
  isDisabled?: boolean,
): unknown {
  const leave = (): void => {
    page.dialogs.closeAll();
    act();
  };
  return button(name, label, leave, isDisabled);
}

function moreView(page: Page, t: Texts): unknown {
  const { table, library, navigation } = page;
  const snapshot = navigation.isOnFirstScreen ? undefined : table.snapshot;
  const save = (): string => library.autosave.save ?? "";
  const setup = snapshot?.state ?? library.lineUp.setup();
  const printOut = (): void => {
    preparePrint(page);
    print();
  };
  return html`<div class="list">
    ${
      snapshot && [
        item(page, "undo", t.menu.undo, () => table.undo(), !table.canUndo),
        item(page, "redo", t.menu.redo, () => table.redo(), !table.canRedo),
        item(page, "play", t.menu.replay, () => openReplay(page, save(), "moves")),
        item(page, "chart", t.menu.review, () => openReplay(page, save(), "review")),
        item(page, "link", t.menu.share, () => openShare(page, save())),
        item(page, "download", t.menu.download, () => download(save())),
        item(page, "text", t.menu.position, () => openPosition(page, snapshot.state)),
      ]
    }
    ${item(page, "upload", t.menu.open, () => openImport(page))}
    ${item(page, "printer", t.menu.print, printOut)}
    ${hasScore(page, setup) ? item(page, "crown", t.result.clear, () => askToClearScore(page, setup)) : nothing}
    ${hasKeyboard() ? item(page, "keyboard", t.menu.keys, () => openKeys(page)) : nothing}
    ${document.fullscreenEnabled ? item(page, "expand", t.menu.fullScreen, toggleFullScreen) : nothing}
  </div>`;
}

export function openMenu(page: Page): void {
  const { dialogs, navigation } = page;
  const tile = (color: Color, name: IconName, label: string, act: () => void): unknown => {
    const leave = (): void => {
      dialogs.closeAll();
      act();
    };
    return html`<button data-color=${color} @click=${leave}>${picture(standing(color, "happy"), 1.1)}${icon(MORE_ICONS[name])}<span class="caption">${label}</span></button>`;
  };
  const openRules = (): void =>
    dialogs.open({
      name: "rules",
      title: (t) => t.menu.rules,
      body: (t) => rulesView(t, rulesInForce(page)),
    });
  const openMore = (): void =>
    dialogs.open({ name: "more", title: (t) => t.menu.more, body: (t) => moreView(page, t) });
  const body = (t: Texts): unknown => html`<div class="tiles">
      ${
        navigation.isOnFirstScreen
          ? tile("green", "upload", t.menu.open, () => openImport(page))
          : tile("green", "plus", t.menu.newGame, () => navigation.toFirstScreen())
      }
      ${tile("blue", "book", t.menu.rules, openRules)}
      ${tile("red", "shelf", t.menu.games, () => openSavedGames(page))}
      ${tile("yellow", "sliders", t.menu.settings, () => openSettings(page))}
    </div>
    <div class="actions">
      ${page.offline.hasUpdate ? button("download", t.menu.update, () => takeUpdate(page)) : nothing}
      ${button("more", t.menu.more, openMore)}
    </div>`;
  dialogs.open({ name: "menu", title: (t) => t.menu.title, body });
}
