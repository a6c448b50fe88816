import { html, nothing } from "lit-html";
import { standing } from "../../board/animals.ts";
import type { Color } from "../../engine.ts";
import type { GameController } from "../../game/controller.ts";
import type { GameManager } from "../../game/manager.ts";
import type { AllTexts } from "../../i18n/language.ts";
import { hasKeyboard } from "../../platform/device.ts";
import type { Offline } from "../../platform/offline.ts";
import type { StoredData } from "../../storage/stored-data.ts";
import type { Dialog, Dialogs } from "../common/dialogs.ts";
import { icon, picture } from "../common/icons.ts";
import type { Navigation } from "../common/navigation.ts";
import { button, type IconName, MORE_ICONS } from "../forms/fields.ts";
import { ask, download } from "../forms/question.ts";
import { gamePlayersDialog } from "./game-players.ts";
import { keysDialog, positionDialog } from "./help.ts";

/** Where the menu leads, outside this folder. */
export interface MenuTargets {
  openRules(): void;
  openSavedGames(): void;
  openSettings(): void;
  openImport(): void;
  openPrint(): void;
  watch(save: string): void;
  review(save: string): void;
  share(save: string): void;
  invite(): void;
  openChoices(): void;
}

interface Needs {
  dialogs: Dialogs;
  navigation: Navigation;
  controller: GameController;
  games: GameManager;
  offline: Offline;
  data: Pick<StoredData, "lineUp" | "players" | "scores">;
}

function toggleFullScreen(): void {
  const change = document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen();
  // A browser that refuses simply stays as it is.
  change.catch(() => {});
}

export class Menu {
  constructor(
    private readonly needs: Needs,
    private readonly targets: MenuTargets,
  ) {}

  open(): void {
    this.needs.dialogs.open({ name: "menu", title: (t) => t.menu, body: (t) => this.mainView(t) });
  }

  /** The open game, unless something else is on the screen. */
  private get snapshot(): GameController["snapshot"] {
    const { navigation, controller } = this.needs;
    return navigation.isOnFirstScreen || controller.isLesson ? undefined : controller.snapshot;
  }

  private inPlaceOfMenu(act: () => void): () => void {
    return () => {
      this.needs.dialogs.closeAll();
      act();
    };
  }

  private item(
    name: IconName,
    label: string,
    act: (() => void) | Dialog,
    isDisabled?: boolean,
  ): unknown {
    const run = typeof act === "function" ? act : (): void => this.needs.dialogs.open(act);
    return button(name, label, this.inPlaceOfMenu(run), isDisabled);
  }

  private mainView(t: AllTexts): unknown {
    const { dialogs, navigation, controller, games, offline } = this.needs;
    const { targets, snapshot } = this;
    const tile = (color: Color, name: IconName, label: string, act: () => void): unknown =>
      html`<button data-color=${color} @click=${this.inPlaceOfMenu(act)}>${picture(standing(color, "happy"), 1.1)}${icon(MORE_ICONS[name])}<span class="caption">${label}</span></button>`;
    const openMore = (): void =>
      dialogs.open({
        name: "more",
        title: (now) => now.items.more,
        body: (now) => this.moreView(now),
      });
    return html`<div class="tiles">
        ${snapshot ? tile("green", "plus", t.items.newGame, () => navigation.toFirstScreen()) : tile("green", "upload", t.items.open, targets.openImport)}
        ${tile("blue", "book", t.items.rules, targets.openRules)}
        ${tile("red", "archive", t.items.games, targets.openSavedGames)}
        ${tile("yellow", "sliders", t.items.settings, targets.openSettings)}
      </div>
      <div class="actions">
        ${offline.hasUpdate ? button("download", t.update, () => offline.takeUpdate()) : nothing}
        ${snapshot && this.item("people", t.players, gamePlayersDialog(games, controller))}
        ${snapshot && controller.details?.here && this.item("send", t.homes.invitation, targets.invite)}
        ${button("more", t.items.more, openMore)}
      </div>`;
  }

  private moreView(t: AllTexts): unknown {
    const { controller, games } = this.needs;
    const { targets, snapshot } = this;
    const save = (): string => games.record?.save ?? "";
    const isBetweenHomes = controller.details?.here !== undefined;
    const gameItems = snapshot && [
      this.item("undo", t.undo, () => controller.undo(), controller.undoTarget === undefined),
      isBetweenHomes
        ? this.item("question", t.homes.lastChoices, targets.openChoices)
        : this.item(
            "redo",
            t.items.redo,
            () => controller.redo(),
            controller.redoTarget === undefined,
          ),
      this.item("play", t.items.replay, () => targets.watch(save())),
      snapshot.state.rules.together
        ? nothing
        : this.item("chart", t.items.review, () => targets.review(save())),
      this.item("link", t.items.share, () => targets.share(save())),
      this.item("download", t.download, () => download(save())),
      this.item("text", t.items.position, positionDialog(snapshot.state)),
    ];
    return html`<div class="list">
      ${gameItems}
      ${this.item("upload", t.items.open, targets.openImport)}
      ${this.item("printer", t.items.print, targets.openPrint)}
      ${this.clearScoreItem(t)}
      ${hasKeyboard() ? this.item("keyboard", t.items.keys, keysDialog()) : nothing}
      ${document.fullscreenEnabled ? this.item("expand", t.items.fullScreen, toggleFullScreen) : nothing}
    </div>`;
  }

  private clearScoreItem(t: AllTexts): unknown {
    const { data, dialogs, controller } = this.needs;
    const { scores, players, lineUp } = data;
    const group = (this.snapshot && controller.details) ?? {
      players: players.identify(lineUp.namedSeats),
    };
    if (!Object.values(group.players).some((player) => scores.crowns(group, player) > 0))
      return nothing;
    const act = (): void => scores.clear(group);
    return this.item("crown", t.result.clear, () =>
      ask(dialogs, { title: (now) => now.result.askClear, yes: (now) => now.result.clear, act }),
    );
  }
}
