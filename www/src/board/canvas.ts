// Paints scenes on a canvas, only when asked or when its size or colours change.
import { type Art, type Ink, LABEL_SIZE, scaleOf } from "./art.ts";
import { emptyBoard } from "./empty-board.ts";
import { BOARD_WIDTH, type Point } from "./geometry.ts";
import { pictureOf, type Scene } from "./scene.ts";

const paths = new Map<string, Path2D>();

function pathOf(d: string): Path2D {
  const path = paths.get(d) ?? new Path2D(d);
  paths.set(d, path);
  return path;
}

export class BoardCanvas {
  readonly element = document.createElement("canvas");
  /** The empty board, painted once for each size, theme and seating. */
  private readonly backdrop = document.createElement("canvas");
  private backdropKey = "";
  private inks = new Map<Ink, string>();
  private scene?: Scene;
  private cssWidth = 0;
  private readonly observer = new ResizeObserver(([entry]) => {
    this.cssWidth = entry?.contentRect.width ?? 0;
    this.draw();
  });

  constructor() {
    this.element.setAttribute("aria-hidden", "true");
    this.observer.observe(this.element);
    // Tablets drop the pixels of a page that was long in the background.
    for (const canvas of [this.element, this.backdrop]) {
      canvas.addEventListener("contextrestored", () => {
        this.backdropKey = "";
        this.draw();
      });
    }
  }

  show(scene: Scene): void {
    this.scene = scene;
    this.draw();
  }

  /** Draws again if the theme or the pixel density has changed. */
  keepFresh(): void {
    if (this.key() !== this.backdropKey) this.draw();
  }

  pointOf({ clientX, clientY }: MouseEvent): Point {
    const { left, top, width } = this.element.getBoundingClientRect();
    return [
      ((clientX - left) / width - 0.5) * BOARD_WIDTH,
      ((clientY - top) / width - 0.5) * BOARD_WIDTH,
    ];
  }

  dispose(): void {
    this.observer.disconnect();
  }

  private key(): string {
    return [
      this.cssWidth,
      devicePixelRatio,
      document.documentElement.dataset.theme,
      this.scene?.players,
    ].join();
  }

  private draw(): void {
    const size = Math.round(this.cssWidth * devicePixelRatio);
    if (!this.scene || size === 0) return;
    if (this.key() !== this.backdropKey) {
      this.backdropKey = this.key();
      this.inks.clear();
      for (const canvas of [this.element, this.backdrop]) canvas.width = canvas.height = size;
      this.paintOn(this.backdrop, emptyBoard(this.scene.players));
    }
    this.paintOn(this.element, pictureOf(this.scene), this.backdrop);
  }

  private paintOn(canvas: HTMLCanvasElement, art: Art, beneath?: HTMLCanvasElement): void {
    const context = canvas.getContext("2d");
    if (!context) return;
    const size = canvas.width;
    context.resetTransform();
    context.clearRect(0, 0, size, size);
    if (beneath) context.drawImage(beneath, 0, 0);
    context.setTransform(size / BOARD_WIDTH, 0, 0, size / BOARD_WIDTH, size / 2, size / 2);
    context.lineCap = context.lineJoin = "round";
    this.paint(context, art);
  }

  private paint(context: CanvasRenderingContext2D, art: Art): void {
    if (!art) return;
    const isPlaced = (art.at ?? art.turn ?? art.scale ?? art.alpha) !== undefined;
    if (isPlaced) {
      context.save();
      if (art.at) context.translate(...art.at);
      if (art.turn) context.rotate((art.turn * Math.PI) / 180);
      context.scale(...scaleOf(art));
      context.globalAlpha *= art.alpha ?? 1;
    }
    if ("parts" in art) {
      for (const part of art.parts) this.paint(context, part);
    } else if ("text" in art) {
      context.font = `700 ${LABEL_SIZE}px system-ui, sans-serif`;
      context.textAlign = "center";
      context.fillStyle = this.ink(art.fill);
      context.fillText(art.text, 0, LABEL_SIZE * 0.35);
    } else {
      if (art.fill) {
        context.fillStyle = this.ink(art.fill);
        context.fill(pathOf(art.d));
      }
      if (art.stroke) {
        context.strokeStyle = this.ink(art.stroke);
        context.lineWidth = art.width ?? 0.05;
        context.stroke(pathOf(art.d));
      }
    }
    if (isPlaced) context.restore();
  }

  private ink(name: Ink): string {
    const value =
      this.inks.get(name) ??
      getComputedStyle(document.documentElement).getPropertyValue(`--${name}`);
    this.inks.set(name, value);
    return value;
  }
}
