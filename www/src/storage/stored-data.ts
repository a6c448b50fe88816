import type { Store } from "../platform/storage.ts";
import { LineUp } from "./line-up.ts";
import { importScores, olderLineUp, restoreBackup } from "./older-releases.ts";
import { Players } from "./players.ts";
import { Presents } from "./presents.ts";
import { Records } from "./records.ts";
import { Scores } from "./scores.ts";
import { Settings } from "./settings.ts";
import { StoredFields } from "./stored-fields.ts";

/** Everything in `localStorage`. */
export class StoredData {
  readonly settings: Settings;
  readonly players: Players;
  readonly lineUp: LineUp;
  readonly scores: Scores;
  readonly presents: Presents;
  readonly records: Records;
  private readonly objects: StoredFields[] = [];

  constructor(
    readonly store: Store,
    changed: () => void,
  ) {
    const object = (key: string): StoredFields => {
      const fields = new StoredFields(store, key, changed);
      this.objects.push(fields);
      return fields;
    };
    const settings = object("settings");
    restoreBackup(store, settings);
    this.settings = new Settings(settings);
    this.players = new Players(object("players"));
    this.lineUp = new LineUp(object("next-game"), olderLineUp(store), this.settings, this.players);
    this.scores = new Scores(object("scores"));
    this.presents = new Presents(object("presents"));
    this.records = new Records(store);
  }

  sync(): void {
    for (const object of this.objects) object.sync();
    importScores(this.store, this.players, this.scores);
  }
}
