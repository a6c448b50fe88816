// Puts another game on the screen, without losing the open one unasked.
import type { GameController } from "../../game/controller.ts";
import type { Dealer, Opening } from "../../game/dealer.ts";
import type { GameManager } from "../../game/manager.ts";
import { gameId } from "../../storage/compare-saves.ts";
import type { Dialogs } from "./dialogs.ts";
import type { WithLate } from "./late-views.ts";
import type { Navigation } from "./navigation.ts";
import type { Notices } from "./notices.ts";

interface Needs {
  games: GameManager;
  dealer: Dealer;
  controller: GameController;
  navigation: Navigation;
  dialogs: Dialogs;
  notices: Notices;
  withLate: WithLate;
}

export class GameOpener {
  constructor(private readonly needs: Needs) {}

  open(opening: Opening, opened?: () => void): void {
    const { games, navigation, dialogs, notices, withLate } = this.needs;
    const open = (mayLose: boolean): boolean => {
      // Closing a dialog may still change the game that is being left.
      if (mayLose || !games.isAtRisk) dialogs.closeAll();
      notices.clear("otherState");
      if (!games.open(opening, mayLose)) return false;
      navigation.toGame();
      const isFirstOfSeries = opening.isNew && opening.details?.series === gameId(opening.save);
      if (isFirstOfSeries) withLate((late) => late.invite());
      opened?.();
      return true;
    };
    if (!open(false)) withLate((late) => late.askToGiveUp(() => open(true)));
  }

  playLineUp(): void {
    this.open(this.needs.dealer.fromLineUp());
  }

  playAgain(): void {
    const { games, dealer, controller } = this.needs;
    const [record, state] = [games.record, controller.snapshot?.state];
    if (record && state)
      this.open(dealer.again(record.save, record.details, state, controller.history));
  }
}
