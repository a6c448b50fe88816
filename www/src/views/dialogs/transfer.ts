// Games on their way in and out: files, links and pasted text.
import { html, nothing } from "lit-html";
import { borrow, type ErrorCode, isGameError } from "../../engine.ts";
import type { Texts } from "../../i18n/language.ts";
import { pageAddress } from "../../platform/history.ts";
import { type GameError, WholeGame } from "../../whole-engine.ts";
import { openGame } from "../common/actions.ts";
import { button } from "../common/fields.ts";
import type { Page } from "../common/page.ts";

/** Enough for the engine to see that a file is too large, without reading a whole film. */
const MOST_BYTES_READ = 2 ** 21;

/** Says why a file, a link or a position was not opened. */
export function openRefusal({ dialogs }: Page, error: unknown): void {
  const { code, line, detail }: Partial<GameError> = isGameError(error) ? error : {};
  const body = (t: Texts): unknown => {
    const causes: Partial<Record<ErrorCode, string>> = t.refusal.causes;
    return html`<p><b>${(detail && t.refusal[detail]) ?? (code && causes[code]) ?? t.refusal.other}</b> ${line ? t.refusal.line(line) : ""}</p>
      <p>${t.refusal.untouched}</p>
      <details>
        <summary>${t.refusal.details}</summary>
        <code lang="en">${error instanceof Error ? error.message : String(error)}</code>
      </details>`;
  };
  dialogs.open({ name: "refusal", title: (t) => t.refusal.title, body });
}

export function openPassedOn(page: Page, input: string | Uint8Array): void {
  try {
    const game = typeof input === "string" ? WholeGame.load(input) : WholeGame.loadBytes(input);
    openGame(
      page,
      borrow(game, (read) => read.save()),
    );
  } catch (error) {
    openRefusal(page, error);
  }
}

export function openImport(page: Page): void {
  const open = (input: string | Uint8Array): void =>
    page.loader.need(page.wholeEngine, () => openPassedOn(page, input));
  const submit = (event: Event): void => {
    event.preventDefault();
    open((event.target as HTMLFormElement).querySelector("textarea")?.value ?? "");
  };
  const chosen = async ({ target }: Event): Promise<void> => {
    const input = target as HTMLInputElement;
    const file = input.files?.[0];
    try {
      if (file) open(new Uint8Array(await file.slice(0, MOST_BYTES_READ).arrayBuffer()));
    } catch (error) {
      openRefusal(page, error);
    }
    // Or the same file, once mended, could not be chosen again.
    input.value = "";
  };
  const body = (t: Texts): unknown => html`<form @submit=${submit}>
      <label>${t.open.paste}<textarea id="paste" rows="4" required autocapitalize="off" autocomplete="off" spellcheck="false"></textarea></label>
      <div class="actions"><button class="primary">${t.open.go}</button></div>
    </form>
    <div class="actions">${button("upload", t.open.file, () => document.getElementById("file")?.click())}</div>
    <input id="file" type="file" hidden @change=${chosen} />`;
  page.wholeEngine.prepare();
  page.dialogs.open({ name: "import", title: (t) => t.menu.open, body });
}

function showLink(page: Page, url: string): void {
  let isCopied = false;
  const select = (): void => document.querySelector<HTMLTextAreaElement>("#link")?.select();
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(url);
      isCopied = true;
      page.changed();
    } catch {
      select();
    }
  };
  // It rejects when the player closes the system's sheet.
  const send = (): Promise<void> => navigator.share({ url }).catch(() => {});
  const body = (t: Texts): unknown => html`<p>${t.share.help}</p>
    <textarea id="link" readonly rows="3" aria-label=${t.share.link} .value=${url} @focus=${select}></textarea>
    <div class="actions">
      ${button("link", isCopied ? t.share.copied : t.share.copy, copy)}
      ${"share" in navigator ? button("upload", t.share.send, send) : nothing}
    </div>
    <p><small>${t.share.byPost}</small></p>`;
  page.dialogs.open({ name: "share", title: (t) => t.menu.share, body });
}

export function openShare(page: Page, save: string): void {
  page.loader.need(page.wholeEngine, () =>
    showLink(
      page,
      `${pageAddress()}#game=${borrow(WholeGame.load(save), (game) => game.toLink())}`,
    ),
  );
}
