import { html, type TemplateResult } from "lit-html";
import { ICONS, strokeIcon } from "../ui/icons.ts";

const PATHS = {
  ...ICONS,
  plus: "M12 5v14M5 12h14",
  book: "M12 6c-2-2-5-2-8-1v13c3-1 6-1 8 1c2-2 5-2 8-1V5c-3-1-6-1-8 1v13",
  shelf: "M4 5h16v4H4zM6 9v10h12V9M10 13h4",
  link: "M10 14l4-4M11 7l2-2a4.2 4.2 0 0 1 6 6l-2 2M13 17l-2 2a4.2 4.2 0 0 1-6-6l2-2",
  download: "M12 4v11M7 10l5 5 5-5M5 20h14",
  upload: "M12 15V4M7 9l5-5 5 5M5 20h14",
  sliders: "M4 8h16M4 16h16M9 5v6M15 13v6",
  printer: "M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z",
  expand: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  text: "M5 6h14M5 12h14M5 18h8",
  keyboard: "M3 7h18v11H3zM7 11h.1M12 11h.1M17 11h.1M8 15h8",
  bin: "M5 7h14M10 4h4M7 7l1 13h8l1-13",
  previous: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  pause: "M8 5v14M16 5v14",
};

export type IconName = keyof typeof PATHS;

export function sheetIcon(name: IconName): TemplateResult {
  return strokeIcon(PATHS[name]);
}

export function button(
  icon: IconName,
  label: string,
  act: () => void,
  isDisabled = false,
): TemplateResult {
  return html`<button ?disabled=${isDisabled} @click=${act}>${sheetIcon(icon)}${label}</button>`;
}
