import { refresh } from "../refresh.ts";
import { oneOf, readRecord, write } from "./local.ts";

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

export type Settings = typeof DEFAULTS;

function load(): Settings {
  const stored = readRecord("settings");
  const entries = Object.entries(DEFAULTS).map(([name, usual]) => [
    name,
    typeof stored[name] === typeof usual ? stored[name] : usual,
  ]);
  return {
    ...(Object.fromEntries(entries) as Settings),
    theme: oneOf(THEMES, stored.theme) ?? DEFAULTS.theme,
    pace: oneOf(PACES, stored.pace) ?? DEFAULTS.pace,
  };
}

export const settings: Readonly<Settings> = load();

export function changeSettings(changes: Partial<Settings>): void {
  Object.assign(settings, changes);
  // Only what changed, so that another tab's choices stay.
  write("settings", JSON.stringify({ ...readRecord("settings"), ...changes }));
  refresh();
}

/** A duration at the chosen pace. */
export function paced(milliseconds: number): number {
  return milliseconds * { slow: 1.5, normal: 1, fast: 0.45 }[settings.pace];
}
