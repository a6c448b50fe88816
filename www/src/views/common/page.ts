import type { Painter } from "../../board/canvas.ts";
import type { Color } from "../../engine.ts";
import type { BotWorker } from "../../game/bot-requests.ts";
import type { GameController } from "../../game/controller.ts";
import type { GameManager } from "../../game/manager.ts";
import type { Language, Texts } from "../../i18n/language.ts";
import type { Announcer } from "../../platform/announcer.ts";
import type { Clock } from "../../platform/clock.ts";
import type { Lazy } from "../../platform/lazy.ts";
import type { Offline } from "../../platform/offline.ts";
import type { Outputs, Presenter } from "../../presenter/presenter.ts";
import type { StoredData } from "../../storage/stored-data.ts";
import type { Dialogs } from "./dialogs.ts";
import type { Estimates } from "./estimates.ts";
import type { Loader } from "./loader.ts";
import type { Navigation } from "./navigation.ts";
import type { Notices } from "./notices.ts";

/** All that the views may use. `main.ts` builds it. */
export interface Page {
  readonly t: Texts;
  language: Language;
  library: StoredData;
  host: GameManager;
  table: GameController;
  show: Presenter;
  outputs: Outputs;
  board: Painter;
  die: Painter;
  navigation: Navigation;
  dialogs: Dialogs;
  notices: Notices;
  loader: Loader;
  estimates: Estimates;
  later: Lazy<Later>;
  wholeEngine: Lazy<unknown>;
  expert: Lazy<BotWorker>;
  createBotWorker(): BotWorker;
  offline: Offline;
  announcer: Announcer;
  clock: Clock;
  setMuted(isMuted: boolean): void;
  changed(): void;
}

/** The views that the first roll does not need. */
export interface Later {
  loadWholeEngine(failures: number): Promise<unknown>;
  openMenu(page: Page): void;
  openKeys(page: Page): void;
  openSeat(page: Page, color: Color): void;
  openOurRules(page: Page): void;
  /** Opens a link or a save, or says why not. The whole engine must be loaded. */
  openPassedOn(page: Page, input: string | Uint8Array): void;
  openRefusal(page: Page, error: unknown): void;
  resultView(page: Page): unknown;
  preparePrint(page: Page): void;
}
