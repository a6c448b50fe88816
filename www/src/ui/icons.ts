import { html, type TemplateResult } from "lit-html";

const SPEAKER = "M4 9.5v5h3.5l4.5 4v-13l-4.5 4z";

/** Strokes on a grid of 24. Those that only sheets use are with the sheets. */
export const ICONS = {
  menu: "M4 7h16M4 12h16M4 17h16",
  close: "M6 6l12 12M18 6L6 18",
  sound: `${SPEAKER}M15.5 9a4 4 0 0 1 0 6M18 6.5a8 8 0 0 1 0 11`,
  muted: `${SPEAKER}M16 9.5l5 5M21 9.5l-5 5`,
  undo: "M9 5L4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
  redo: "M15 5l5 5-5 5M20 10H10a5 5 0 0 0 0 10h3",
  hint: "M9.5 21h5M9 17.5c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8z",
  play: "M8 5v14l11-7z",
  finish: "M5 6l6 6-6 6M13 6l6 6-6 6",
  again: "M19 4v5h-5M19 9a8 8 0 1 0 1 4",
  computer: "M5 9h14v10H5zM12 9V5M9 13v1.5M15 13v1.5M2 13v2M22 13v2",
  balloon: "M12 16c-3.5 0-6-4-6-7.5a6 6 0 0 1 12 0c0 3.5-2.5 7.5-6 7.5c-2 3 2 3 0 6",
  chart: "M4 4v16h16M7 15l4-5 3 3 5-7",
  hand: "M9 13V4.5a1.75 1.75 0 0 1 3.5 0V10l5.5 1c1.5.3 2.2 1.2 2 2.8L19 21h-9l-5.5-6.5c-1-1.5 1-3 2.5-1.7l2 1.7z",
};

export function strokeIcon(path: string): TemplateResult {
  return html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${path} /></svg>`;
}

export function icon(name: keyof typeof ICONS): TemplateResult {
  return strokeIcon(ICONS[name]);
}
