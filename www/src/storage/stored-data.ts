import type { Clock } from "../platform/clock.ts";
import type { Store } from "../platform/storage.ts";
import { Autosave } from "./autosave.ts";
import { LineUp } from "./line-up.ts";
import { upgradeLittleOnes } from "./older-releases.ts";
import { SavedGames } from "./saved-games.ts";
import { Scores } from "./scores.ts";
import { Settings } from "./settings.ts";
import { StoredFields } from "./stored-fields.ts";

/** Everything that is stored. */
export class StoredData {
  readonly settings: Settings;
  readonly lineUp: LineUp;
  readonly scores: Scores;
  readonly shelf: SavedGames;
  readonly autosave: Autosave;
  private readonly records: StoredFields[];

  constructor(store: Store, clock: Clock, changed: () => void) {
    const settings = new StoredFields(store, "settings");
    const lineUp = new StoredFields(store, "line-up");
    const scores = new StoredFields(store, "evening");
    upgradeLittleOnes(store, settings, lineUp);
    this.records = [settings, lineUp, scores];
    this.settings = new Settings(settings, changed);
    this.lineUp = new LineUp(lineUp, this.settings, changed);
    this.scores = new Scores(scores, changed);
    this.shelf = new SavedGames(store);
    this.autosave = new Autosave(store, this.shelf, clock);
  }

  sync(): void {
    for (const record of this.records) record.sync();
  }
}
