import type { Painter } from "../../board/canvas.ts";
import type { Color } from "../../engine.ts";
import type { Language, Texts } from "../../i18n/language.ts";
import type { Library } from "../../library/library.ts";
import type { Announcer } from "../../platform/announcer.ts";
import type { Clock } from "../../platform/clock.ts";
import type { Offline } from "../../platform/offline.ts";
import type { Part } from "../../platform/part.ts";
import type { Show, Theatre } from "../../show/show.ts";
import type { Host } from "../../table/host.ts";
import type { Thinker } from "../../table/questions.ts";
import type { Table } from "../../table/table.ts";
import type { Dialogs } from "./dialogs.ts";
import type { Estimates } from "./estimates.ts";
import type { Loader } from "./loader.ts";
import type { Navigation } from "./navigation.ts";
import type { Notices } from "./notices.ts";

/** All that the views may use. `main.ts` builds it. */
export interface Page {
  readonly t: Texts;
  language: Language;
  library: Library;
  host: Host;
  table: Table;
  show: Show;
  theatre: Theatre;
  board: Painter;
  die: Painter;
  navigation: Navigation;
  dialogs: Dialogs;
  notices: Notices;
  loader: Loader;
  estimates: Estimates;
  later: Part<Later>;
  wholeEngine: Part<unknown>;
  expert: Part<Thinker>;
  hireThinker(): Thinker;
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
