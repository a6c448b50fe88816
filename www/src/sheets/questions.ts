import { html } from "lit-html";
import { type ErrorCode, isGameError } from "../engine.ts";
import { t } from "../i18n/index.ts";
import type { Session } from "../play/session.ts";
import { downloadGame } from "../storage/files.ts";
import { guardedButton } from "../ui/guarded-button.ts";
import { button, sheetIcon } from "./buttons.ts";
import { openSheet } from "./sheet.ts";

interface Question {
  title: () => string;
  yes: () => string;
  download: () => void;
  act: () => void;
}

/** Asks before a game is lost. A stray tap can only say no. */
export function ask({ title, yes, download, act }: Question): void {
  const body = (close: () => void): unknown => {
    const confirm = (): void => {
      close();
      act();
    };
    return html`<div class="actions">
      <button class="primary" data-first @click=${close}>${t.games.cancel}</button>
      ${button("download", t.menu.download, download)}
      ${guardedButton({ className: "", label: yes(), content: [sheetIcon("bin"), yes()], isGuarded: true, act: confirm })}
    </div>`;
  };
  openSheet({ title, body, className: "question" });
}

export function askBeforeLosing(session: Session, act: () => void): void {
  ask({
    title: () => t.games.askReplace,
    yes: () => t.games.giveUp,
    download: () => downloadGame(session.turns.game),
    act,
  });
}

/** Says why a file, a link or a position was not opened. */
export function showRefusal(error: unknown): void {
  const { code, line } = isGameError(error) ? error : { code: undefined, line: undefined };
  const body = (): unknown => {
    const causes: Partial<Record<ErrorCode, string>> = t.refusal.causes;
    return html`<p><b>${(code && causes[code]) ?? t.refusal.other}</b> ${line ? t.refusal.line(line) : ""}</p>
      <p>${t.refusal.untouched}</p>
      <details>
        <summary>${t.refusal.details}</summary>
        <code lang="en">${error instanceof Error ? error.message : String(error)}</code>
      </details>`;
  };
  openSheet({ title: () => t.refusal.title, body });
}
