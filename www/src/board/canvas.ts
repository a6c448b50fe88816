import { type Art, FONT, GLOSS, LABEL_SIZE, matrixOf, type Point, type Stamp } from "./art.ts";

/** A picture for each moment, from 0 milliseconds on. */
export type Animation = (elapsed: number) => Art;

export interface Surface {
  /** Shows a square `span` wide about the centre, and keeps the last frame after `milliseconds`. */
  show(span: number, animation: Animation, milliseconds?: number): void;
}

/** More than this costs time and memory, and no eye sees it. */
const MOST_DENSITY = 3;

/** Paints at most once a frame, and not at all while nothing moves. */
export class Painter implements Surface {
  readonly element: HTMLCanvasElement = document.createElement("canvas");
  private span = 1;
  private animation: Animation = () => undefined;
  private started = 0;
  private length = 0;
  private request = 0;
  private width = 0;
  private painted: Art;
  private readonly stamps = new Map<string, HTMLCanvasElement>();
  private readonly paths = new Map<string, Path2D>();
  private readonly inks = new Map<string, string | CanvasGradient>();

  constructor() {
    // Painted at once, or a turned screen would show one stretched frame.
    new ResizeObserver(([entry]) => {
      this.width = entry?.contentRect.width ?? 0;
      this.restyle();
      this.frame();
    }).observe(this.element);
    // Android takes the pixels of a page that has been in the background.
    this.element.addEventListener("contextrestored", () => this.restyle());
  }

  show(span: number, animation: Animation, milliseconds = 0): void {
    if (span !== this.span) this.restyle();
    this.span = span;
    this.animation = animation;
    this.started = performance.now();
    this.length = milliseconds;
    this.requestFrame();
  }

  /** For a new theme, font or size. */
  restyle(): void {
    // Safari frees a canvas late, and has little room for them.
    for (const stamp of this.stamps.values()) stamp.width = 0;
    this.stamps.clear();
    this.inks.clear();
    this.painted = undefined;
    this.requestFrame();
  }

  /** A place on the screen, in the picture's own lengths. */
  pointAt({ x, y }: { x: number; y: number }): Point {
    const { left, top, width } = this.element.getBoundingClientRect();
    return [((x - left) / width - 0.5) * this.span, ((y - top) / width - 0.5) * this.span];
  }

  private requestFrame(): void {
    this.request ||= requestAnimationFrame(() => this.frame());
  }

  private frame(): void {
    cancelAnimationFrame(this.request);
    this.request = 0;
    const pixels = Math.round(this.width * Math.min(MOST_DENSITY, devicePixelRatio));
    if (pixels === 0) return;
    const elapsed = performance.now() - this.started;
    if (elapsed < this.length) this.requestFrame();
    const art = this.animation(Math.min(elapsed, this.length));
    if (art !== this.painted) this.paintOn(this.element, pixels, this.span, art);
    this.painted = art;
  }

  private paintOn(canvas: HTMLCanvasElement, pixels: number, span: number, art: Art): void {
    if (canvas.width !== pixels || canvas.height !== pixels) canvas.width = canvas.height = pixels;
    const context = canvas.getContext("2d");
    if (!context) return;
    context.resetTransform();
    context.clearRect(0, 0, pixels, pixels);
    context.setTransform(pixels / span, 0, 0, pixels / span, pixels / 2, pixels / 2);
    context.lineCap = context.lineJoin = "round";
    this.paint(context, art);
  }

  private paint(context: CanvasRenderingContext2D, art: Art): void {
    if (!art) return;
    const isPlaced =
      art.at || art.turn || art.axes || art.scale !== undefined || art.alpha !== undefined;
    if (isPlaced) {
      context.save();
      context.transform(...matrixOf(art));
      if (art.alpha !== undefined) context.globalAlpha *= Math.max(0, Math.min(1, art.alpha));
    }
    if ("parts" in art) {
      for (const part of art.parts) this.paint(context, part);
    } else if ("draw" in art) {
      context.drawImage(this.stampOf(art), -art.span / 2, -art.span / 2, art.span, art.span);
    } else if ("text" in art) {
      context.font = `800 ${LABEL_SIZE}px ${FONT}`;
      context.textAlign = "center";
      context.fillStyle = this.inkOf(context, art.fill);
      context.fillText(art.text, 0, LABEL_SIZE * 0.32);
    } else {
      const path = this.paths.get(art.d) ?? new Path2D(art.d);
      if (this.paths.size > 2000) this.paths.clear();
      this.paths.set(art.d, path);
      if (art.fill) {
        context.fillStyle = this.inkOf(context, art.fill);
        context.fill(path);
      }
      if (art.stroke) {
        context.strokeStyle = this.inkOf(context, art.stroke);
        context.lineWidth = art.width ?? 0;
        context.stroke(path);
      }
    }
    if (isPlaced) context.restore();
  }

  private stampOf({ key, span, draw }: Stamp): HTMLCanvasElement {
    let stamp = this.stamps.get(key);
    if (!stamp) {
      stamp = document.createElement("canvas");
      // Small ones get hopped, stretched and set between pixels, so they are painted finer.
      const fineness = span < this.span / 4 ? 1.5 : 1;
      this.paintOn(
        stamp,
        Math.round((fineness * span * this.element.width) / this.span),
        span,
        draw(),
      );
      this.stamps.set(key, stamp);
    }
    return stamp;
  }

  private inkOf(context: CanvasRenderingContext2D, name: string): string | CanvasGradient {
    if (name.startsWith("#")) return name;
    let ink = this.inks.get(name);
    if (!ink && name === GLOSS.ink) {
      ink = context.createRadialGradient(...GLOSS.centre, 0, ...GLOSS.centre, GLOSS.radius);
      for (const [offset, color] of GLOSS.stops) ink.addColorStop(offset, color);
    }
    ink ??= getComputedStyle(this.element).getPropertyValue(name.slice("var(".length, -1));
    this.inks.set(name, ink);
    return ink;
  }
}
