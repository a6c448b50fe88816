// Which game is on the table, and that no game is lost when another takes its place.
import { Game } from "../engine.ts";
import { t } from "../i18n/index.ts";
import { refresh } from "../refresh.ts";
import { download, downloadGame } from "../storage/files.ts";
import {
  changedElsewhere,
  keepGame,
  readAutosave,
  setAutosaveAside,
  tidyKeptGames,
  writeAutosave,
} from "../storage/games.ts";
import { gameSetup } from "../storage/line-up.ts";
import { openFromSheets } from "../ui/lazy.ts";
import { showNotice, showNoticeOnce } from "../ui/notice.ts";
import { Turns } from "./turns.ts";

export class Session {
  readonly turns = new Turns(new Game(), () => this.save());
  /** False until a first game is started or opened. */
  hasGame = false;
  isSettingUp = true;
  /** Whether another tab is playing this game. The computer's turns are then left to that one. */
  private isFollowing = false;

  /** Takes over the stored game: at start-up, and whenever another tab has changed it. */
  catchUp(): void {
    const save = changedElsewhere() ? readAutosave() : undefined;
    if (save === undefined) return;
    let game: Game;
    try {
      game = Game.load(save);
    } catch {
      setAutosaveAside(save);
      showNotice({
        text: () => t.notices.unreadable,
        action: { label: () => t.menu.download, run: () => download(save) },
      });
      return;
    }
    if (!this.hasGame) this.isSettingUp = false;
    this.hasGame = true;
    this.turns.open(game);
  }

  followOtherTab(): void {
    if (!changedElsewhere()) return;
    this.isFollowing = true;
    this.updatePause();
    this.catchUp();
  }

  takeTheLead(): void {
    this.catchUp();
    this.isFollowing = false;
    this.updatePause();
  }

  updatePause(): void {
    const isCovered = document.querySelector("dialog[open]") !== null;
    this.turns.setPaused(this.isSettingUp || this.isFollowing || isCovered || document.hidden);
  }

  showSetUp(isSettingUp: boolean): void {
    this.isSettingUp = isSettingUp;
    this.updatePause();
    refresh();
  }

  play(): void {
    this.open(new Game(gameSetup()));
  }

  /** The same players and rules. A game that began at a puzzle position begins afresh. */
  playAgain(): void {
    const { players, seats, rules } = this.turns.game.state();
    const opener = this.turns.game.history()[0]?.[0];
    this.open(
      new Game({
        players,
        seats,
        rules,
        first: opener?.kind === "rolled" ? opener.color : undefined,
      }),
    );
  }

  /** Makes `game` the game in progress. The old one is kept, or else given up only on request. */
  open(game: Game): void {
    this.catchUp();
    const old = this.turns.game;
    const { length, over } = old.state();
    const isSafe = length === 0 || keepGame(old.save()) || over || old.save() === game.save();
    if (isSafe) this.replace(game);
    else openFromSheets((sheets) => sheets.askBeforeLosing(this, () => this.replace(game)));
  }

  private replace(game: Game): void {
    const save = game.save();
    this.hasGame = true;
    this.isSettingUp = this.isFollowing = false;
    if (this.store(save)) tidyKeptGames(save);
    this.turns.open(game);
    this.updatePause();
    this.turns.introduce();
  }

  private save(): boolean {
    const { game } = this.turns;
    this.followOtherTab();
    if (game !== this.turns.game) return false;
    this.store(game.save());
    return true;
  }

  private store(save: string): boolean {
    if (writeAutosave(save)) return true;
    const action = { label: () => t.menu.download, run: () => downloadGame(this.turns.game) };
    showNoticeOnce("storage", { text: () => t.notices.notKept, action });
    return false;
  }
}
