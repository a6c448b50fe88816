import { html, render } from "lit-html";
import { focusGame } from "../access/focus.ts";
import { t } from "../i18n/index.ts";
import { onRefresh, refresh } from "../refresh.ts";
import { iconButton } from "../ui/controls.ts";

export interface Sheet {
  title: () => string;
  body: (close: () => void) => unknown;
  className?: string;
  /** More buttons for the heading. */
  tools?: () => unknown;
  onClose?: () => void;
}

const closers = new Set<() => void>();

/** A native modal dialog, drawn again at every refresh. Returns the function that closes it. */
export function openSheet({ title, body, className = "", tools, onClose }: Sheet): () => void {
  const dialog = document.createElement("dialog");
  const close = (): void => {
    if (!closers.delete(close)) return;
    dialog.close();
    dialog.remove();
    stopDrawing();
    onClose?.();
    refresh();
  };
  const draw = (): void => {
    dialog.setAttribute("aria-label", title());
    const heading = html`<div class="heading"><h2 tabindex="-1">${title()}</h2>${tools?.()}${iconButton("close", t.close, close)}</div>`;
    render([heading, body(close)], dialog);
    if (dialog.open && document.activeElement === document.body)
      dialog.querySelector("h2")?.focus();
  };
  const stopDrawing = onRefresh(draw);
  closers.add(close);
  dialog.className = className;
  dialog.addEventListener("close", close);
  document.body.append(dialog);
  draw();
  dialog.showModal();
  (
    dialog.querySelector<HTMLElement>("[data-first]:enabled") ?? dialog.querySelector("h2")
  )?.focus();
  refresh();
  return close;
}

/** Closes every sheet, does something to the game, and puts the focus there. */
export function backToGame(act: () => void): void {
  for (const close of [...closers].reverse()) close();
  act();
  refresh();
  focusGame();
}
