// What more than one control or key does.
import { rateMoves } from "../../game/computer.ts";
import type { Later, Page } from "./page.ts";
import { ask } from "./question.ts";

export function withLater(page: Page, use: (later: Later) => void): void {
  page.loader.need(page.later, use);
}

function askToLose(page: Page, act: () => void): void {
  const save = page.library.autosave.save;
  ask(page, { title: (t) => t.games.askReplace, yes: (t) => t.games.giveUp, save, act });
}

export function openGame(page: Page, save: string, isNew = false): void {
  const open = (mayLose: boolean): boolean => {
    page.notices.clear("otherState");
    if (!page.host.open(save, { isNew, mayLose })) return false;
    page.dialogs.closeAll();
    page.navigation.toGame();
    return true;
  };
  if (!open(false)) askToLose(page, () => open(true));
}

export function playAgain(page: Page): void {
  const state = page.table.snapshot?.state;
  if (state) openGame(page, page.host.rematch(state), true);
}

/** For whatever loads the page anew. */
export function leaveSafely(page: Page, leave: () => void): void {
  if (page.host.isAtRisk) askToLose(page, leave);
  else leave();
}

export function takeUpdate(page: Page): void {
  leaveSafely(page, () => page.offline.takeUpdate());
}

export function roll({ table, expert }: Page, revision: number, typedIn?: number): void {
  table.roll(revision, typedIn);
  // Early, so that it is there by its first real choice.
  const levels = Object.values(table.snapshot?.state.seats ?? {}).map(({ bot }) => bot);
  if (expert.failures === 0 && (levels.includes("expert") || levels.includes("strong")))
    expert.prepare();
}

/** A tap that is for nothing in particular: it counts a square, or hurries the computers. */
export function tapWhileBusy({ show, library }: Page): void {
  if (show.needsTaps) show.count(1);
  // Little ones tap all the time.
  else if (!library.settings.now.littleOnes) show.hurry();
}

export function tapDie(page: Page, revision: number): void {
  const { table, show } = page;
  const [only, another] = table.snapshot?.moves ?? [];
  if (table.phase === "busy") {
    if (revision === table.revision || !show.needsTaps) tapWhileBusy(page);
  } else if (table.phase === "roll") {
    if (!page.library.settings.now.realDie) roll(page, revision);
  } else if (only && !another) table.move(revision, only.from);
  else if (only && revision === table.revision) show.point("piece");
}

export function askForHint(page: Page): void {
  const { revision, snapshot, phase } = page.table;
  if (!snapshot || phase !== "move") return;
  page.loader.need(page.expert, async (expert) => {
    const hint = await rateMoves(expert, snapshot);
    if (revision === page.table.revision) page.show.advise(hint);
  });
}

/** Whether a small child may be at the glass, so that stray taps must change nothing. */
export function isChildAbout({ library, table }: Page): boolean {
  const { players = [], seats = {} } = table.snapshot?.state ?? {};
  return (
    library.settings.now.littleOnes ||
    players.some((color) => !seats[color]?.bot && library.lineUp.counts(color))
  );
}
