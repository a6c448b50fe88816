import { html } from "lit-html";
import { stateOf } from "../../engine.ts";
import type { AllTexts } from "../../i18n/language.ts";
import { saveFile } from "../../platform/files.ts";
import { fitName } from "../../storage/players.ts";
import { pressable } from "../common/controls.ts";
import type { Dialogs } from "../common/dialogs.ts";
import { button } from "./fields.ts";

interface Question {
  title(t: AllTexts): string;
  yes(t: AllTexts): string;
  act(): void;
  /** The game at stake, which can be saved to a file first. */
  save?: string;
}

/** A stray tap can only say no, because a finger must hold the yes and slide. */
export function ask(dialogs: Dialogs, { title, yes, act, save }: Question): void {
  const body = (t: AllTexts, close: () => void): unknown => {
    const agree = (): void => {
      close();
      act();
    };
    return html`<div class="actions">
      <button class="primary" data-first @click=${close}>${t.cancel}</button>
      ${save && button("download", t.download, () => download(save))}
      ${pressable({ act: agree, label: yes(t), guard: t.holdAndSlide }, yes(t))}
    </div>`;
  };
  dialogs.open({ name: "question", title, body });
}

/** The file's name has only the letters and digits of the players, which every system accepts. */
export function download(save: string): void {
  const names = Object.values(stateOf(save)?.seats ?? {}).map((seat) => seat.name ?? "");
  const words = names.join(" ").match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu) ?? [];
  const today = new Date().toLocaleDateString("sv");
  const name = ["chinczyk", fitName(words.join("-"), 50), today].filter(Boolean).join("-");
  saveFile(new File([save], `${name}.txt`, { type: "text/plain" }));
}
