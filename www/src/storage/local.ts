// Browser storage that never throws. All projects of one owner share it, hence the prefix.
const PREFIX = "chinczyk:";

function attempt<Result>(use: (storage: Storage) => Result): Result | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

export function read(key: string): string | undefined {
  return attempt((storage) => storage.getItem(PREFIX + key)) ?? undefined;
}

/** False if storage is full or blocked. */
export function write(key: string, value: string): boolean {
  const written = attempt((storage) => {
    storage.setItem(PREFIX + key, value);
    return true;
  });
  return written ?? false;
}

export function remove(key: string): void {
  attempt((storage) => storage.removeItem(PREFIX + key));
}

export function keysUnder(folder: string): string[] {
  const keys = attempt((storage) => Object.keys(storage)) ?? [];
  return keys
    .filter((key) => key.startsWith(PREFIX + folder))
    .map((key) => key.slice(PREFIX.length));
}

export function asRecord(value: unknown): Record<string, unknown> {
  return typeof value === "object" && value !== null ? { ...value } : {};
}

/** A stored object, or an empty one if there is none that can be read. */
export function readRecord(key: string): Record<string, unknown> {
  return asRecord(attempt(() => JSON.parse(read(key) ?? "")));
}

export function oneOf<Value>(allowed: readonly Value[], value: unknown): Value | undefined {
  return allowed.find((candidate) => candidate === value);
}
