import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { FONT } from "../../board/art.ts";
import { LONGEST_PRESS, type PressEvent } from "../../platform/pointer-input.ts";
import { ICONS, icon } from "./icons.ts";

export interface Pressable {
  act(): void;
  id?: string;
  className?: string;
  label?: string;
  /** The words that say how to get past the guard. With them, a finger must hold and slide. */
  guard?: string | false;
  isPressed?: boolean;
  isDisabled?: boolean;
}

/** A button that takes slides and held presses. See `platform/pointer-input.ts`. */
export function pressable(
  { act, id, className, label, guard, isPressed, isDisabled }: Pressable,
  content: unknown,
): TemplateResult {
  const tap = ({ detail }: PressEvent): void => {
    if (!isDisabled && (guard || detail.age < LONGEST_PRESS)) act();
  };
  return html`<button id=${id ?? nothing} class=${className ?? nothing} aria-label=${label ?? nothing} aria-pressed=${isPressed ?? nothing}
    aria-disabled=${isDisabled || nothing} data-press=${guard ? "guarded" : ""} @tap=${tap}
  >${content}${guard ? html`<span class="guard-tip" aria-hidden="true">${guard}</span>` : nothing}</button>`;
}

export function iconButton(
  button: Pressable & { icon: keyof typeof ICONS; label: string },
): TemplateResult {
  return pressable({ className: "round", ...button }, icon(ICONS[button.icon]));
}

export interface Wording {
  name: string;
  help?: string;
}

export function wordingView({ name, help }: Wording): TemplateResult {
  return html`<span>${name} ${help && html`<small>${help}</small>`}</span>`;
}

export function switchField(
  wording: Wording,
  isOn: boolean,
  set: (isOn: boolean) => void,
  { isDisabled = false, art = nothing as unknown } = {},
): TemplateResult {
  return html`<label class="field">${art}${wordingView(wording)}
    <input type="checkbox" role="switch" .checked=${live(isOn)} ?disabled=${isDisabled} @change=${() => set(!isOn)} />
  </label>`;
}

const ruler = document.createElement("canvas").getContext("2d");

/** How many ems wide a name is, so that the style sheet can shrink it to fit. */
export function emsOf(text: string): number {
  if (!ruler) return text.length;
  ruler.font = `800 100px ${"font" in document.documentElement.dataset ? FONT : "system-ui, sans-serif"}`;
  return ruler.measureText(text).width / 100 + 0.3;
}
