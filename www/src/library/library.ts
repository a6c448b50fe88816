import type { Clock } from "../platform/clock.ts";
import type { Store } from "../platform/storage.ts";
import { Autosave } from "./autosave.ts";
import { Evening } from "./evening.ts";
import { LineUp } from "./line-up.ts";
import { Settings } from "./settings.ts";
import { Shelf } from "./shelf.ts";
import { StoredFields } from "./stored-fields.ts";
import { upgradeLittleOnes } from "./upgrade.ts";

/** Everything that is stored. */
export class Library {
  readonly settings: Settings;
  readonly lineUp: LineUp;
  readonly evening: Evening;
  readonly shelf: Shelf;
  readonly autosave: Autosave;
  private readonly records: StoredFields[];

  constructor(store: Store, clock: Clock, changed: () => void) {
    const settings = new StoredFields(store, "settings");
    const lineUp = new StoredFields(store, "line-up");
    const evening = new StoredFields(store, "evening");
    upgradeLittleOnes(store, settings, lineUp);
    this.records = [settings, lineUp, evening];
    this.settings = new Settings(settings, changed);
    this.lineUp = new LineUp(lineUp, this.settings, changed);
    this.evening = new Evening(evening, changed);
    this.shelf = new Shelf(store);
    this.autosave = new Autosave(store, this.shelf, clock);
  }

  sync(): void {
    for (const record of this.records) record.sync();
  }
}
