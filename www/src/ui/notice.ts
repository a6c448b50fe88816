// News that needs no answer, shown beside the board until it is dismissed.
import { html, type TemplateResult } from "lit-html";
import { announce } from "../access/announcer.ts";
import { t } from "../i18n/index.ts";
import { refresh } from "../refresh.ts";
import { iconButton } from "./controls.ts";

/** The texts are functions, so that they follow a change of language. */
interface Notice {
  text: () => string;
  action?: { label: () => string; run: () => void };
}

const notices: Notice[] = [];
const toldTopics = new Set<string>();

export function showNotice(notice: Notice): void {
  if (!notices.some((shown) => shown.text() === notice.text())) notices.push(notice);
  // After the news of the turn that caused it, which would otherwise replace it.
  queueMicrotask(() => {
    announce(notice.text());
    refresh();
  });
}

export function showNoticeOnce(topic: string, notice: Notice): void {
  if (!toldTopics.has(topic)) showNotice(notice);
  toldTopics.add(topic);
}

export function noticeView(): TemplateResult | undefined {
  const [notice] = notices;
  if (!notice) return undefined;
  const dismiss = (): void => {
    notices.shift();
    refresh();
  };
  const { text, action } = notice;
  return html`<div class="notice">
    <p>${text()} ${action && html`<button @click=${action.run}>${action.label()}</button>`}</p>
    ${iconButton("close", t.close, dismiss)}
  </div>`;
}
