import { html, nothing } from "lit-html";
import type { Texts } from "../../i18n/language.ts";
import { capitalised } from "../../presenter/words.ts";
import { PACES, THEMES } from "../../storage/settings.ts";
import { switchField } from "../common/controls.ts";
import { choiceField } from "../common/fields.ts";
import type { Page } from "../common/page.ts";

const SWITCHES = ["counting", "speech", "tableMode", "realDie", "autoMove", "hints"] as const;

function ownName(code: string): string {
  return capitalised(new Intl.DisplayNames(code, { type: "language" }).of(code) ?? code);
}

export function openSettings({ dialogs, library: { settings }, language, loader }: Page): void {
  const body = (t: Texts): unknown => {
    const [words, { now }] = [t.settings, settings];
    const languages = ["", ...language.codes].map((value) => ({
      value,
      label: value ? ownName(value) : words.auto,
    }));
    const labelled = <Value extends "auto" | "light" | "dark" | "slow" | "normal" | "fast">(
      value: Value,
    ): { value: Value; label: string } => ({ value, label: words[value] });
    const setLanguage = (code: string): void =>
      loader.need(language.partFor(code), () => settings.set("language", code));
    return [
      now.littleOnes ? html`<p class="aside">${words.forLittleOnes}</p>` : nothing,
      choiceField({ name: words.pace }, PACES.map(labelled), now.pace, (pace) =>
        settings.set("pace", pace),
      ),
      SWITCHES.map((name) =>
        switchField(words[name], now[name], (isOn) => settings.set(name, isOn)),
      ),
      choiceField({ name: words.theme }, THEMES.map(labelled), now.theme, (theme) =>
        settings.set("theme", theme),
      ),
      choiceField({ name: words.language }, languages, now.language, setLanguage),
    ];
  };
  dialogs.open({ name: "settings", title: (t) => t.menu.settings, body });
}
