import { html } from "lit-html";
import { describePosition } from "../access/narration.ts";
import type { State } from "../engine.ts";
import { t } from "../i18n/index.ts";
import { openSheet } from "./sheet.ts";

export function openKeys(): void {
  const body = (): unknown => {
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
    return html`<dl class="keys">${keys.map(([key, use]) => html`<div><dt><kbd>${key}</kbd></dt><dd>${use}</dd></div>`)}</dl>`;
  };
  openSheet({ title: () => t.menu.keys, body });
}

export function openPosition(state: State): void {
  openSheet({
    title: () => t.menu.position,
    body: () => describePosition(state).map((line) => html`<p>${line}</p>`),
  });
}
