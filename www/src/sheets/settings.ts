import { capitalised } from "../access/narration.ts";
import { chooseLanguage, LANGUAGES, t } from "../i18n/index.ts";
import { changeSettings, PACES, settings, THEMES } from "../storage/settings.ts";
import { selectField, switchField } from "../ui/controls.ts";
import { reportMissingPart } from "../ui/lazy.ts";
import { openSheet } from "./sheet.ts";

const SWITCHES = ["counting", "speech", "tableMode", "realDie", "autoMove", "hints"] as const;

function ownName(code: string): string {
  return capitalised(new Intl.DisplayNames(code, { type: "language" }).of(code) ?? code);
}

function body(): unknown {
  const words = t.settings;
  const languages = ["", ...LANGUAGES].map((value) => ({
    value,
    label: value ? ownName(value) : words.automatic,
  }));
  const themes = THEMES.map((value) => ({
    value,
    label: value === "auto" ? words.automatic : words[value],
  }));
  const paces = PACES.map((value) => ({ value, label: words[value] }));
  return [
    selectField({ name: words.language }, languages, settings.language, (code) =>
      chooseLanguage(code).catch(reportMissingPart),
    ),
    selectField({ name: words.theme }, themes, settings.theme, (theme) =>
      changeSettings({ theme }),
    ),
    selectField({ name: words.pace }, paces, settings.pace, (pace) => changeSettings({ pace })),
    SWITCHES.map((name) =>
      switchField(words[name], settings[name], (isOn) => changeSettings({ [name]: isOn })),
    ),
  ];
}

export function openSettings(): void {
  openSheet({ title: () => t.menu.settings, body });
}
