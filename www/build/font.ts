// Baloo 2, cut down to the letters of our languages. Other letters fall back to the device's font.
import { readFileSync } from "node:fs";
import subsetFont from "subset-font";
import type { Rollup } from "vite";

const PACKAGE = new URL("../node_modules/@fontsource/baloo-2/", import.meta.url);
const ASCII = String.fromCharCode(...Array.from({ length: 95 }, (_, index) => 32 + index));
const LETTERS = { latin: `${ASCII}\u00a0ÓóÄäÖöÜüßÉé·–…’“”„`, "latin-ext": "ĄąĆćĘęŁłŃńŚśŹźŻż" };
const WEIGHTS = [600, 800];

/** Adds the font's files and its notice to the site, and returns the CSS that names them. */
export async function emitFont(context: Rollup.PluginContext): Promise<string> {
  const notice = readFileSync(new URL("LICENSE", PACKAGE));
  context.emitFile({ type: "asset", fileName: "baloo-2-notice.txt", source: notice });
  let css = "";
  for (const weight of WEIGHTS) {
    for (const [subset, letters] of Object.entries(LETTERS)) {
      const whole = readFileSync(
        new URL(`files/baloo-2-${subset}-${weight}-normal.woff2`, PACKAGE),
      );
      const source = await subsetFont(whole, letters, { targetFormat: "woff2" });
      const file = context.getFileName(
        context.emitFile({ type: "asset", name: `baloo-${weight}.woff2`, source }),
      );
      const range = subset === "latin" ? "U+20-FF,U+2010-2026" : "U+100-17F";
      css += `@font-face{font-family:"Baloo 2";font-weight:${weight};font-display:swap;src:url(${file});unicode-range:${range}}`;
    }
  }
  return css;
}
