import { asFields, type Fields, type Store } from "../platform/storage.ts";

/** A JSON object under one key. Other tabs share it, and it is kept in memory if storage fails. */
export class StoredFields {
  fields: Fields = {};
  /** Changes that storage has not accepted yet. */
  private unwritten?: Fields;

  constructor(
    private readonly store: Store,
    private readonly key: string,
    private readonly changed: () => void,
  ) {
    this.sync();
  }

  /** Takes in what other tabs have changed, and writes again what was cleared or damaged. */
  sync(): void {
    const stored = this.store.readFields(this.key);
    this.fields = { ...(stored ?? this.fields), ...this.unwritten };
    const mustWrite = this.unwritten || (!stored && Object.keys(this.fields).length > 0);
    if (mustWrite && this.store.write(this.key, JSON.stringify(this.fields)))
      this.unwritten = undefined;
  }

  /** False if it could not be stored. */
  change(changes: Fields): boolean {
    this.unwritten = { ...this.unwritten, ...changes };
    this.sync();
    this.changed();
    return !this.unwritten;
  }

  /** Changes some fields of the object in one field. */
  merge(field: string, changes: Fields): void {
    this.sync();
    this.change({ [field]: { ...asFields(this.fields[field]), ...changes } });
  }
}
