import type { Fields, Store } from "../platform/storage.ts";

/** An object under one key. It is shared with other tabs, and lives on if storage fails. */
export class StoredFields {
  fields: Fields = {};
  /** Changes that storage has not taken yet. */
  private unwritten?: Fields;

  constructor(
    private readonly store: Store,
    private readonly key: string,
  ) {
    this.sync();
  }

  /** Takes in what other tabs have changed, and writes again what was cleared or damaged. */
  sync(): void {
    const stored = this.store.readFields(this.key);
    this.fields = { ...(stored ?? this.fields), ...this.unwritten };
    const isOwed = this.unwritten || (!stored && Object.keys(this.fields).length > 0);
    if (isOwed && this.store.write(this.key, JSON.stringify(this.fields)))
      this.unwritten = undefined;
  }

  /** False if it could not be stored. */
  change(changes: Fields): boolean {
    this.unwritten = { ...this.unwritten, ...changes };
    this.sync();
    return !this.unwritten;
  }
}
