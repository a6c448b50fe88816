// The game in progress in storage, which other tabs read and write too.
import { Game, isGameError, stateOf } from "../engine.ts";
import type { Clock } from "../platform/clock.ts";
import type { Store } from "../platform/storage.ts";
import type { SavedGames } from "./saved-games.ts";

const CURRENT = "current";
const PLAYED = "played";
/** A shorter save is far from every limit of the loader, and is not worth loading to find out. */
const SURELY_OPENS = 100_000;

export type Trouble = "notKept" | "tooLong";
export type Found = { game: Game } | { unreadable: string } | undefined;

export class Autosave {
  /** The last save of the game on the table that opens. */
  save?: string;
  /** What this tab last saw in storage. Anything else there comes from elsewhere. */
  private known?: string;
  /** An unreadable autosave that has no copy yet. It is not written over. */
  private onlyCopy?: string;
  private isRefused = false;
  private isTooLong = false;

  constructor(
    private readonly store: Store,
    private readonly shelf: SavedGames,
    private readonly clock: Clock,
  ) {}

  /** Why the game on the table is not the one in storage. */
  get trouble(): Trouble | undefined {
    return this.isRefused ? "notKept" : this.isTooLong ? "tooLong" : undefined;
  }

  get playedAt(): number {
    return Number(this.store.read(PLAYED)) || this.clock.now();
  }

  /** Looks for a game that this tab has not seen, and mends what was cleared or damaged. */
  look(): Found {
    const stored = this.store.read(CURRENT);
    if (stored === this.known) return undefined;
    this.known = stored;
    this.onlyCopy = undefined;
    if (stored === undefined) {
      this.rewrite();
      return undefined;
    }
    try {
      const game = Game.load(stored);
      // The other tab never saw this one's last moves, so it cannot have put them aside.
      if (this.isRefused && this.save) this.shelf.add(this.save, this.clock.now());
      this.save = stored;
      this.isRefused = this.isTooLong = false;
      return { game };
    } catch (error) {
      this.onlyCopy = stored;
      // A newer page in another tab would only write it back.
      const isNewer = isGameError(error) && error.code === "newer_version";
      if (!isNewer || !this.save) this.rewrite();
      return { unreadable: stored };
    }
  }

  keep(save: string): void {
    this.isTooLong = save.length > SURELY_OPENS && !stateOf(save);
    if (this.isTooLong) return;
    this.save = save;
    this.rewrite();
    if (!this.trouble) this.store.write(PLAYED, `${this.clock.now()}`);
  }

  private rewrite(): void {
    if (this.onlyCopy !== undefined && this.shelf.add(this.onlyCopy, this.playedAt)) {
      this.onlyCopy = this.known = undefined;
      this.store.remove(CURRENT);
    }
    if (this.save === undefined) return;
    const isWritten = this.onlyCopy === undefined && this.store.write(CURRENT, this.save);
    if (isWritten) this.known = this.save;
    this.isRefused = !isWritten;
  }
}
