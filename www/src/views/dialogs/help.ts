import { html } from "lit-html";
import type { State } from "../../engine.ts";
import type { Texts } from "../../i18n/language.ts";
import { Words } from "../../presenter/words.ts";
import type { Page } from "../common/page.ts";

export function openKeys({ dialogs }: Page): void {
  const body = (t: Texts): unknown => {
    const keys = [
      [t.keys.space, t.keys.roll],
      ["← → ↑ ↓", t.keys.arrows],
      ["1 2 3 4", t.keys.digits],
      ["F", t.finishMove],
      ["U", t.menu.undo],
      ["Y", t.menu.redo],
      ["P", t.menu.position],
      ["H", t.hint.ask],
      ["M", t.menu.title],
      ["?", t.keys.help],
    ];
    return html`<dl>${keys.map(([key, use]) => html`<div><dt><kbd>${key}</kbd></dt><dd>${use}</dd></div>`)}</dl>`;
  };
  dialogs.open({ name: "keys", title: (t) => t.menu.keys, body });
}

export function openPosition({ dialogs }: Page, state: State): void {
  const body = (t: Texts): unknown =>
    new Words(t, state).position().map((line) => html`<p>${line}</p>`);
  dialogs.open({ name: "position", title: (t) => t.menu.position, body });
}
