// How a move looks while it happens. The game has already changed: this can be dropped at any time.
import { type EventOf, findEvent, type GameEvent, type State } from "../engine.ts";
import { playHop, playSound } from "../sound.ts";
import { paced } from "../storage/settings.ts";
import { frames, wait } from "../timing.ts";
import { type Art, label, oval } from "./art.ts";
import type { BoardCanvas } from "./canvas.ts";
import { BURST, door } from "./figures.ts";
import { between, LAST_TRACK_STEP, origin, type Point, square, yardSpot } from "./geometry.ts";
import { changeFigures, confetti, type Figure, type Scene, sceneOf, withArt } from "./scene.ts";

export const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** Counting along: each hop waits for its turn, and is numbered. */
export interface Counter {
  ready(count: number): Promise<void>;
  landed(count: number): void;
}

const arc = (progress: number): number => 4 * progress * (1 - progress);
const ease = (progress: number): number => progress * progress * (3 - 2 * progress);

function numberTag(count: number, at: Point, scale = 1): Art {
  const disc: Art = { d: oval(0.36), fill: "snow", stroke: "night", width: 0.06 };
  return { at, scale, parts: [disc, label(`${count}`, "night", 0.52)] };
}

export class Motion {
  constructor(
    private readonly canvas: BoardCanvas,
    private readonly signal: AbortSignal,
  ) {}

  async move(before: State, events: readonly GameEvent[], counter?: Counter): Promise<void> {
    const move = findEvent(events, "moved");
    if (!move) return;
    const { color, from, to } = move;
    const scene = sceneOf(before);
    const start = origin(color, before.pawns[color] ?? [], from);
    const moverAt = (change: Partial<Figure>, base = scene): Scene =>
      changeFigures(base, [start], change);

    if (from === 0) await this.enter(move, start, moverAt);
    else await this.hop(move, moverAt, counter);

    const capture = findEvent(events, "captured");
    if (capture) {
      const hit = square(color, to);
      const waiting = (before.pawns[capture.color] ?? []).filter((step) => step === 0).length;
      playSound("capture");
      await this.play(800, (progress) => {
        const at = between(hit, yardSpot(capture.color, waiting), ease(progress));
        const tumbling = changeFigures(scene, [hit], {
          at,
          lift: arc(progress),
          turn: 720 * ease(progress),
          mood: "dizzy",
        });
        const burst: Art = {
          ...BURST,
          at: hit,
          scale: 0.7 + progress / 2,
          alpha: 1 - progress ** 2,
        };
        return withArt(moverAt({ at: hit, mood: "cheering" }, tumbling), [burst]);
      });
    } else if (from <= LAST_TRACK_STEP && to > LAST_TRACK_STEP) {
      playSound("base");
      await this.play(300, (progress) =>
        moverAt({ at: square(color, to), lift: 0.3 * arc(progress), mood: "cheering" }),
      );
    }
  }

  async celebrate(state: State): Promise<void> {
    const scene = sceneOf(state);
    playSound("win");
    await this.play(2000, (progress) => {
      const figures = scene.figures.map((figure, index) => {
        const bounce = Math.abs(Math.sin(Math.PI * progress * (3 + (index % 3))));
        return { ...figure, lift: bounce * (figure.color === state.places[0] ? 0.5 : 0.18) };
      });
      return withArt({ ...scene, figures }, [], [confetti(progress)]);
    });
  }

  private async enter(
    { color }: EventOf<"moved">,
    yard: Point,
    moverAt: (change: Partial<Figure>) => Scene,
  ): Promise<void> {
    const start = square(color, 1);
    playSound("door");
    await this.play(750, (progress) => {
      const [open, flown] = [ease(Math.min(1, 2 * progress)), Math.max(0, (progress - 0.4) / 0.6)];
      const scene = moverAt({
        at: between(yard, start, ease(flown)),
        lift: 0.7 * arc(flown),
        mood: "cheering",
      });
      return withArt(scene, [{ at: start, scale: 1.15, parts: [door(color, open)] }]);
    });
  }

  private async hop(
    { color, from, path }: EventOf<"moved">,
    moverAt: (change: Partial<Figure>) => Scene,
    counter?: Counter,
  ): Promise<void> {
    if (reducedMotion.matches && !counter) {
      playHop(path.length);
      return this.play(400, () => moverAt({ at: square(color, from + path.length) }));
    }
    const tags: Art[] = [];
    for (const [index, step] of path.entries()) {
      const [count, left, landing] = [index + 1, square(color, step - 1), square(color, step)];
      await counter?.ready(count);
      await this.play(170, (progress) =>
        withArt(moverAt({ at: between(left, landing, progress), lift: 0.4 * arc(progress) }), tags),
      );
      if (!counter) {
        playHop(count);
        continue;
      }
      const beside: Point = [landing[0], landing[1] + (landing[1] < -4 ? 1 : -1.2)];
      this.canvas.show(withArt(moverAt({ at: landing }), tags, [numberTag(count, beside, 1.4)]));
      tags.push(numberTag(count, landing));
      counter.landed(count);
    }
    if (counter) await wait(paced(450), this.signal);
  }

  /** With reduced motion, only the last frame shows, for about as long. */
  private play(milliseconds: number, frame: (progress: number) => Scene): Promise<void> {
    if (!reducedMotion.matches) {
      return frames(paced(milliseconds), this.signal, (progress) =>
        this.canvas.show(frame(progress)),
      );
    }
    this.signal.throwIfAborted();
    this.canvas.show(frame(1));
    return wait(paced(Math.min(milliseconds, 500)), this.signal);
  }
}
