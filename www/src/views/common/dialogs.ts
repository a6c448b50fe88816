import { html } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import type { Texts } from "../../i18n/language.ts";
import { iconButton } from "./controls.ts";

export interface Dialog {
  /** Also its class. Only one of a name is open at a time. */
  name: string;
  title(t: Texts): string;
  body(t: Texts, close: () => void): unknown;
  /** More buttons for the heading. */
  tools?(): unknown;
  /** Called once it is in the document, after every redraw. */
  drawn?(element: Element): void;
  closed?(): void;
}

/** The stack of open dialogs. */
export class Dialogs {
  private stack: Dialog[] = [];

  constructor(private readonly turned: () => void) {}

  get isOpen(): boolean {
    return this.stack.length > 0;
  }

  open(dialog: Dialog): void {
    for (const twin of this.stack.filter(({ name }) => name === dialog.name)) this.close(twin);
    this.stack.push(dialog);
    this.turned();
  }

  /** The top one, unless another is named. */
  close(dialog: Dialog | undefined = this.stack.at(-1)): void {
    if (!dialog || !this.stack.includes(dialog)) return;
    this.stack = this.stack.filter((other) => other !== dialog);
    dialog.closed?.();
    this.turned();
  }

  closeAll(): void {
    while (this.isOpen) this.close();
  }

  view(t: Texts, notice: unknown): unknown {
    const view = (dialog: Dialog): unknown => {
      const close = (): void => this.close(dialog);
      const cancel = (event: Event): void => {
        // A file chooser's `cancel` bubbles up here too.
        if (event.target === event.currentTarget) close();
      };
      return html`<dialog class=${dialog.name} aria-label=${dialog.title(t)} @cancel=${cancel} @close=${close}>
        <div class="heading"><h2 tabindex="-1">${dialog.title(t)}</h2>${dialog.tools?.()}${iconButton({ icon: "close", label: t.close, act: close })}</div>
        ${dialog === this.stack.at(-1) ? notice : ""}${dialog.body(t, close)}
      </dialog>`;
    };
    return repeat(this.stack, (dialog) => dialog, view);
  }

  /** Makes the newly drawn ones modal. */
  present(layer: Element): void {
    for (const [index, element] of [...layer.querySelectorAll("dialog")].entries()) {
      if (!element.open) {
        element.showModal();
        (
          element.querySelector<HTMLElement>("[data-first]") ?? element.querySelector("h2")
        )?.focus();
      }
      this.stack[index]?.drawn?.(element);
    }
  }
}
