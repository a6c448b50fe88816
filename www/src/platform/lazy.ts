import type { Clock } from "./clock.ts";

const PATIENCE = 8000;

/** Something that is fetched when first wanted, and may fail, hang, and be tried again. */
export class Lazy<Value> {
  value?: Value;
  failures = 0;
  private loading?: Promise<Value>;

  constructor(
    private readonly fetch: (failures: number) => Promise<Value>,
    private readonly clock: Clock,
    private readonly changed: () => void,
  ) {}

  load(): Promise<Value> {
    if (this.value) return Promise.resolve(this.value);
    this.loading ??= this.attempt().catch((error: unknown) => {
      this.failures++;
      this.loading = undefined;
      throw error;
    });
    return this.loading;
  }

  /** Loads with nobody waiting. A failure shows when the part is really wanted. */
  prepare(): void {
    this.load().catch(() => {});
  }

  private attempt(): Promise<Value> {
    return new Promise((resolve, reject) => {
      // Ever longer, so that a very slow line gets there in the end. A late answer still counts.
      const patience = PATIENCE * Math.min(4, this.failures + 1);
      const stopWaiting = this.clock.after(patience, () => reject(new Error("timed out")));
      const arrived = (value: Value): void => {
        this.value ??= value;
        resolve(this.value);
        this.changed();
      };
      this.fetch(this.failures).then(arrived, reject).finally(stopWaiting);
    });
  }
}

/** A browser remembers a failed import, and queues behind a hung request, under one address. */
export function freshAddress(url: string, failures: number): string {
  return failures === 0 ? url : `${url}?try=${failures}`;
}

/** A deploy removes the files of the release before it, and then only a reload helps. */
export async function isReleaseGone(): Promise<boolean> {
  const response = await fetch(import.meta.url, { method: "HEAD", cache: "no-store" }).catch(
    () => undefined,
  );
  return response?.status === 404;
}

/** Imports one of the scripts that the build lists in `<html data-scripts>`. */
export function importScript<Module>(
  name: string,
  usual: () => Promise<Module>,
  failures: number,
): Promise<Module> {
  const file: string | undefined = JSON.parse(document.documentElement.dataset.scripts ?? "{}")[
    name
  ];
  if (failures === 0 || !file) return usual();
  return import(/* @vite-ignore */ freshAddress(new URL(file, location.href).href, failures));
}
