// News that needs no answer. One shows at a time, the latest, until it is dismissed or outdated.
import { html, nothing } from "lit-html";
import type { Texts } from "../../i18n/language.ts";
import { iconButton } from "./controls.ts";

/** The texts are functions, so that they follow a change of language. */
export interface Notice {
  text(t: Texts): string;
  action?: { label(t: Texts): string; run(): void };
  /** It goes at the next tap or key. */
  isPassing?: boolean;
}

export class Notices {
  private readonly byTopic = new Map<string, Notice>();

  constructor(
    private readonly announce: (notice: Notice) => void,
    private readonly changed: () => void,
  ) {}

  get needsRoom(): boolean {
    return [...this.byTopic.values()].some(({ isPassing }) => !isPassing);
  }

  has(topic: string): boolean {
    return this.byTopic.has(topic);
  }

  post(topic: string, notice: Notice): void {
    this.byTopic.delete(topic);
    this.byTopic.set(topic, notice);
    this.announce(notice);
    this.changed();
  }

  clear(topic: string): void {
    if (this.byTopic.delete(topic)) this.changed();
  }

  sweep(): void {
    for (const [topic, { isPassing }] of this.byTopic) if (isPassing) this.clear(topic);
  }

  /** A dialog makes the page's live region inert, so there the notice is one itself. */
  view(t: Texts, place: "game" | "firstScreen" | "dialog" = "game"): unknown {
    const shown = [...this.byTopic].filter(([, { isPassing }]) => place === "game" || !isPassing);
    const [topic, notice] =
      shown.filter(([, { isPassing }]) => !isPassing).at(-1) ?? shown.at(-1) ?? [];
    if (!topic || !notice) return nothing;
    const { text, action, isPassing } = notice;
    if (isPassing) return html`<p class="notice passing">${text(t)}</p>`;
    return html`<div class="notice" role=${place === "dialog" ? "alert" : nothing}>
      <p>${text(t)}</p>
      ${action && html`<button @click=${action.run}>${action.label(t)}</button>`}
      ${iconButton({ icon: "close", label: t.close, act: () => this.clear(topic) })}
    </div>`;
  }
}
