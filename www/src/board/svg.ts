import { html, nothing, svg, type TemplateResult } from "lit-html";
import { type Art, type Ink, LABEL_SIZE, scaleOf } from "./art.ts";

const paintOf = (ink?: Ink): string => (ink ? `var(--${ink})` : "none");

function shapes(art: Art): unknown {
  if (!art) return nothing;
  const transform = `translate(${art.at ?? 0}) rotate(${art.turn ?? 0}) scale(${scaleOf(art)})`;
  const alpha = art.alpha ?? nothing;
  if ("parts" in art)
    return svg`<g transform=${transform} opacity=${alpha}>${art.parts.map(shapes)}</g>`;
  if ("text" in art) {
    return svg`<text transform=${transform} y=${LABEL_SIZE * 0.35} font-size=${LABEL_SIZE} fill=${paintOf(art.fill)}>${art.text}</text>`;
  }
  return svg`<path d=${art.d} transform=${transform} opacity=${alpha} fill=${paintOf(art.fill)} stroke=${paintOf(art.stroke)} stroke-width=${art.width ?? 0.05} />`;
}

/** Art as a decorative SVG: so many squares wide and high, around its centre. */
export function picture(art: Art, width: number, height = width): TemplateResult {
  const box = `${-width / 2} ${-height / 2} ${width} ${height}`;
  return html`<svg class="art" viewBox=${box} aria-hidden="true">${shapes(art)}</svg>`;
}
