import { asFields, type Fields, oneOf } from "../platform/storage.ts";
import type { StoredFields } from "./stored-fields.ts";

export const PACES = ["slow", "normal", "fast"] as const;
export const THEMES = ["auto", "light", "dark"] as const;
export type Pace = (typeof PACES)[number];

const DEFAULTS = {
  /** Empty while the language follows the browser. */
  language: "",
  theme: "auto" as (typeof THEMES)[number],
  pace: "normal" as Pace,
  muted: false,
  littleOnes: false,
  counting: false,
  speech: false,
  autoMove: false,
  tableMode: false,
  realDie: false,
  hints: false,
};

export type Choices = typeof DEFAULTS;

/** Laid over the grown-ups' settings, which stay as they are beneath it. */
const FOR_LITTLE_ONES: Partial<Choices> = {
  pace: "slow",
  counting: true,
  speech: true,
  realDie: false,
  hints: false,
};

function validAmong(model: Partial<Choices>, stored: Fields): Partial<Choices> {
  const lists: Record<string, readonly unknown[]> = { pace: PACES, theme: THEMES };
  const valid = Object.entries(model).map(([name, usual]) => {
    const [value, list] = [stored[name], lists[name]];
    return [name, (list ? oneOf(list, value) : typeof value === typeof usual) ? value : usual];
  });
  return Object.fromEntries(valid);
}

export class Settings {
  constructor(
    private readonly stored: StoredFields,
    private readonly changed: () => void,
  ) {}

  /** What is in force. */
  get now(): Choices {
    return this.with(this.stored.fields.littleOnes === true);
  }

  with(littleOnes: boolean): Choices {
    const { fields } = this.stored;
    const overlay = littleOnes && validAmong(FOR_LITTLE_ONES, asFields(fields.forLittleOnes));
    return { ...DEFAULTS, ...validAmong(DEFAULTS, fields), ...overlay, littleOnes };
  }

  /** While little ones play, a setting that their overlay covers is changed in the overlay. */
  set<Name extends keyof Choices>(name: Name, value: Choices[Name]): void {
    const change = { [name]: value };
    const forLittleOnes = { ...asFields(this.stored.fields.forLittleOnes), ...change };
    this.stored.change(this.now.littleOnes && name in FOR_LITTLE_ONES ? { forLittleOnes } : change);
    this.changed();
  }
}
