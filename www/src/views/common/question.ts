import { html } from "lit-html";
import { type State, stateOf } from "../../engine.ts";
import type { Texts } from "../../i18n/language.ts";
import { saveTextFile } from "../../platform/files.ts";
import { pressable } from "./controls.ts";
import { ICONS, icon } from "./icons.ts";
import type { Page } from "./page.ts";

interface Question {
  title(t: Texts): string;
  yes(t: Texts): string;
  act(): void;
  /** The game at stake, which can go to a file first. */
  save?: string;
}

/** A stray tap can only say no: a finger must hold the yes, and slide. */
export function ask(page: Page, { title, yes, act, save }: Question): void {
  const body = (t: Texts, close: () => void): unknown => {
    const agree = (): void => {
      close();
      act();
    };
    return html`<div class="actions">
      <button class="primary" data-first @click=${close}>${t.cancel}</button>
      ${save && html`<button @click=${() => download(save)}>${icon(ICONS.download)}${t.menu.download}</button>`}
      ${pressable({ act: agree, label: yes(t), guard: t.holdAndSlide }, yes(t))}
    </div>`;
  };
  page.dialogs.open({ name: "question", title, body });
}

/** The file's name has the players' letters and digits alone, which every system accepts. */
export function download(save: string, state: State | undefined = stateOf(save)): void {
  const names = Object.values(state?.seats ?? {}).map((seat) => seat.name ?? "");
  const words = names.join(" ").match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  const players = [...words.join("-")].slice(0, 50).join("");
  const today = new Date().toLocaleDateString("sv");
  saveTextFile(save, ["chinczyk", players, today].filter(Boolean).join("-"));
}
