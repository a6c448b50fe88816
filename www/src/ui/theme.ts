import { onRefresh, refresh } from "../refresh.ts";
import { settings } from "../storage/settings.ts";

const prefersDark = matchMedia("(prefers-color-scheme: dark)");

function applyTheme(): void {
  const root = document.documentElement;
  const theme =
    settings.theme === "auto" ? (prefersDark.matches ? "dark" : "light") : settings.theme;
  if (root.dataset.theme === theme) return;
  root.dataset.theme = theme;
  const table = getComputedStyle(root).getPropertyValue("--table");
  document.querySelector("meta[name=theme-color]")?.setAttribute("content", table);
}

/** Zoom and other screens change the density without changing any element's size. */
function followDensity(): void {
  const changed = (): void => {
    followDensity();
    refresh();
  };
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", changed, {
    once: true,
  });
}

export function followTheme(): void {
  applyTheme();
  onRefresh(applyTheme);
  prefersDark.addEventListener("change", refresh);
  followDensity();
}
