// A language is one file in `languages/`, named by its code. Only the one in use is loaded.
import type { Clock } from "../platform/clock.ts";
import { importScript, Lazy } from "../platform/lazy.ts";
import type english from "./languages/en.ts";

type Sentences = typeof english;

export interface Texts extends Sentences {
  code: string;
  percent(share: number, decimals?: number): string;
  decimal(value: number): string;
}

const FILES = import.meta.glob<{ default: Sentences }>("./languages/*.ts");

function withNumbers(code: string, sentences: Sentences): Texts {
  const digits = (count: number): Intl.NumberFormatOptions => ({
    minimumFractionDigits: count,
    maximumFractionDigits: count,
  });
  return {
    ...sentences,
    code,
    percent: (share, decimals = 0) =>
      share.toLocaleString(code, { style: "percent", ...digits(decimals) }),
    decimal: (value) => value.toLocaleString(code, digits(1)),
  };
}

export class Language {
  private readonly parts = new Map<string, Lazy<Texts>>();

  constructor(clock: Clock, changed: () => void) {
    for (const [file, load] of Object.entries(FILES)) {
      const code = file.slice("./languages/".length, -".ts".length);
      const fetch = async (failures: number): Promise<Texts> =>
        withNumbers(code, (await importScript(code, load, failures)).default);
      this.parts.set(code, new Lazy(fetch, clock, changed));
    }
  }

  get codes(): string[] {
    return [...this.parts.keys()];
  }

  /** An empty choice follows the browser. */
  partFor(chosen: string): Lazy<Texts> {
    const wishes = [chosen, ...navigator.languages, "en"].map(
      (tag) => tag.toLowerCase().split("-")[0] ?? "",
    );
    return wishes.map((wish) => this.parts.get(wish)).find(Boolean) as Lazy<Texts>;
  }
}
