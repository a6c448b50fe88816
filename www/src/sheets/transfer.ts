// Games on their way in and out: files and links.
import { html, nothing, type TemplateResult } from "lit-html";
import { Game } from "../engine.ts";
import { t } from "../i18n/index.ts";
import { linkTo } from "../play/address.ts";
import type { Session } from "../play/session.ts";
import { refresh } from "../refresh.ts";
import { button } from "./buttons.ts";
import { showRefusal } from "./questions.ts";
import { backToGame, openSheet } from "./sheet.ts";

/** Enough for the engine to see that a file is too large, without reading a whole film. */
const MOST_BYTES_READ = 2 ** 20;

export function fileButton(session: Session): TemplateResult {
  const chosen = async ({ target }: Event): Promise<void> => {
    const input = target as HTMLInputElement;
    const file = input.files?.[0];
    if (!file) return;
    try {
      const game = Game.loadBytes(
        new Uint8Array(await file.slice(0, MOST_BYTES_READ).arrayBuffer()),
      );
      backToGame(() => session.open(game));
    } catch (error) {
      showRefusal(error);
    }
    // Or the same file, once mended, could not be chosen again.
    input.value = "";
  };
  const browse = (): void => document.getElementById("file")?.click();
  return html`${button("upload", t.menu.upload, browse)}<input id="file" type="file" hidden @change=${chosen} />`;
}

export function openShare(game: Game): void {
  const url = linkTo(game);
  let isCopied = false;
  const select = (): void => document.querySelector<HTMLTextAreaElement>("#link")?.select();
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(url);
      isCopied = true;
      refresh();
    } catch {
      select();
    }
  };
  // It rejects when the player closes the system's sheet.
  const send = (): Promise<void> => navigator.share({ url }).catch(() => {});
  const body = (): unknown => html`<p>${t.share.help}</p>
    <textarea id="link" readonly rows="4" aria-label=${t.share.link} .value=${url} @focus=${select}></textarea>
    <div class="actions">
      ${button("link", isCopied ? t.share.copied : t.share.copy, copy)}
      ${"share" in navigator ? button("upload", t.share.send, send) : nothing}
    </div>`;
  openSheet({ title: () => t.menu.share, body });
}
