// Form controls that the set-up and the sheets share.
import { html, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { badge } from "../board/figures.ts";
import { picture } from "../board/svg.ts";
import type { Color } from "../engine.ts";
import { type ICONS, icon } from "./icons.ts";

export function iconButton(
  name: keyof typeof ICONS,
  label: string,
  act: () => void,
): TemplateResult {
  return html`<button class="round" aria-label=${label} title=${label} @click=${act}>${icon(name)}</button>`;
}

export function emblemView(color: Color): TemplateResult {
  return html`<span class="emblem">${picture(badge(color), 1)}</span>`;
}

export interface Wording {
  name: string;
  help?: string;
}

function wordingView({ name, help }: Wording): TemplateResult {
  return html`<span>${name} ${help && html`<small>${help}</small>`}</span>`;
}

export function switchField(
  wording: Wording,
  isOn: boolean,
  set: (isOn: boolean) => void,
  isDisabled = false,
): TemplateResult {
  return html`<label class="field">
    ${wordingView(wording)}
    <input type="checkbox" role="switch" .checked=${live(isOn)} ?disabled=${isDisabled} @change=${() => set(!isOn)} />
  </label>`;
}

export interface Choice<Value> {
  value: Value;
  label: string;
  isDisabled?: boolean;
}

export function selectView<Value>(
  label: string,
  choices: readonly Choice<Value>[],
  chosen: Value,
  set: (value: Value) => void,
): TemplateResult {
  const changed = ({ target }: Event): void => {
    const choice = choices[(target as HTMLSelectElement).selectedIndex];
    if (choice) set(choice.value);
  };
  const option = ({ value, label, isDisabled }: Choice<Value>): TemplateResult =>
    html`<option value=${String(value)} .selected=${live(value === chosen)} ?disabled=${isDisabled}>${label}</option>`;
  return html`<select aria-label=${label} @change=${changed}>${choices.map(option)}</select>`;
}

export function selectField<Value>(
  wording: Wording,
  choices: readonly Choice<Value>[],
  chosen: Value,
  set: (value: Value) => void,
): TemplateResult {
  return html`<label class="field">${wordingView(wording)}${selectView(wording.name, choices, chosen, set)}</label>`;
}
