// A language is one file in `languages/`, named by its code. Only the one in use is loaded.
import { refresh } from "../refresh.ts";
import { changeSettings, settings } from "../storage/settings.ts";
import type english from "./languages/en.ts";

export type Texts = typeof english;

const files = import.meta.glob<Texts>("./languages/*.ts", { import: "default" });
const fileOf = (code: string): string => `./languages/${code}.ts`;

export const LANGUAGES = Object.keys(files).map((file) =>
  file.slice("./languages/".length, -".ts".length),
);

/** The texts of the language in use. */
export let t: Texts;

export function language(): string {
  return document.documentElement.lang;
}

export async function loadLanguage(chosen = settings.language): Promise<void> {
  const wishes = [chosen, ...navigator.languages].map(
    (tag) => tag.toLowerCase().split("-")[0] ?? "",
  );
  const code = wishes.find((wish) => LANGUAGES.includes(wish)) ?? "en";
  t = (await files[fileOf(code)]?.()) ?? t;
  document.documentElement.lang = code;
  refresh();
}

/** An empty code follows the browser again. */
export async function chooseLanguage(code: string): Promise<void> {
  await loadLanguage(code);
  changeSettings({ language: code });
}

export function percent(share: number, decimals = 0): string {
  return share.toLocaleString(language(), {
    style: "percent",
    minimumFractionDigits: decimals,
    maximumFractionDigits: decimals,
  });
}

export function decimal(value: number): string {
  return value.toLocaleString(language(), { minimumFractionDigits: 1, maximumFractionDigits: 1 });
}
