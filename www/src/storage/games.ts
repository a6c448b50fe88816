// The game in progress and the earlier ones, each stored as its own save text.
import { keysUnder, read, remove, write } from "./local.ts";

const CURRENT = "current";
const KEPT = "kept:";
const UNREADABLE = "unreadable:";
const MOST_KEPT = 20;

export interface StoredGame {
  key: string;
  /** When it was put away, in milliseconds. */
  time: number;
  save: string;
}

/** The autosave as this tab last saw it. Anything else there comes from another tab. */
let known: string | undefined;
/** Set while the autosave is unreadable and there was no room for a copy of it. */
let isOnlyCopy = false;

export function readAutosave(): string | undefined {
  known = read(CURRENT);
  isOnlyCopy = false;
  return known;
}

export function changedElsewhere(): boolean {
  const stored = read(CURRENT);
  return stored !== undefined && stored !== known;
}

/** False if the game could not be kept. */
export function writeAutosave(save: string): boolean {
  if (isOnlyCopy || !write(CURRENT, save)) return false;
  known = save;
  return true;
}

function list(folder: string): StoredGame[] {
  const games = keysUnder(folder).map((key) => ({
    key,
    time: Number(key.slice(folder.length)) || 0,
    save: read(key) ?? "",
  }));
  return games.sort((a, b) => b.time - a.time);
}

function add(folder: string, save: string): boolean {
  const others = list(folder);
  // Later than all the others even if the clock was set back, or the newest would be dropped.
  const time = Math.max(Date.now(), (others[0]?.time ?? 0) + 1);
  return others.some((other) => other.save === save) || write(folder + time, save);
}

/** The earlier games, newest first, then any autosaves that could not be read. */
export function storedGames(): StoredGame[] {
  return [...list(KEPT), ...list(UNREADABLE)];
}

/** Puts a game among the earlier ones. False if there is no room. */
export function keepGame(save: string): boolean {
  return add(KEPT, save);
}

/** Drops the kept copy of the game that is now in progress, and all but the latest games. */
export function tidyKeptGames(inProgress: string): void {
  let others = 0;
  for (const { key, save } of list(KEPT)) {
    if (save === inProgress || ++others > MOST_KEPT) remove(key);
  }
}

export function setAutosaveAside(save: string): void {
  isOnlyCopy = !add(UNREADABLE, save);
  if (!isOnlyCopy) remove(CURRENT);
}
