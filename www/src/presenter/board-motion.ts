// How the board looks during each cue, from progress 0 to 1.
import { type Art, around, between, dot, faded, type Point, pen, put } from "../board/art.ts";
import { cornerNumber, numbered, steppingStone } from "../board/marks.ts";
import type { Piece, Scene } from "../board/scene.ts";
import { PUFF, STAR } from "../board/symbols.ts";
import type { Cue, CueOf, Walk } from "./cues.ts";
import { arc, ease, stage } from "./easing.ts";

export type Clip = (progress: number) => Art;

/** A piece that was carried starts from where it was let go. */
export interface Carried {
  from: number;
  at: Point;
}

/** The share of a hop that is spent in the air. The rest is the landing. */
const FLIGHT = 0.78;
/** Of the next stepping stone, before it comes to rest. */
const PULSES = 9;

function jump(from: Point, to: Point, height: number, progress: number): Partial<Piece> {
  const flown = stage(progress, 0, FLIGHT);
  const squash = flown < 1 ? -0.16 * arc(flown) : 0.24 * arc(stage(progress, FLIGHT, 1));
  return { at: between(from, to, flown), lift: height * arc(flown), squash, isLoose: true };
}

function sparkle(at: Point, progress: number): Art {
  return put(
    faded(
      around(7, put(STAR, [0, -0.35 - 0.6 * ease(progress)], 0.38 * arc(progress))),
      1.6 - progress,
    ),
    at,
    1,
    50 * progress,
  );
}

class Walker {
  private readonly mover?: Piece;
  readonly target: Point;

  constructor(
    private readonly scene: Scene,
    private readonly walk: Walk,
  ) {
    this.mover = scene.pieceOn(walk.color, walk.from);
    this.target = this.after(walk.path.length);
  }

  /** Where it stands after so many hops. */
  after(hops: number): Point {
    const step = this.walk.path[hops - 1];
    return step ? this.scene.layout.square(this.walk.color, step) : (this.mover?.at ?? [0, 0]);
  }

  /** `counted` hops lie behind as numbered footsteps, and the rest ahead as stepping stones. */
  draw(pose: Partial<Piece>, counted?: number, glow = 1, over: Art[] = []): Art {
    const { color, path, captures } = this.walk;
    const marks = numbered(this.scene, color, path.slice(0, counted ?? 0));
    const stones = path
      .slice(counted ?? path.length)
      .map((step, index) =>
        put(steppingStone(color), this.scene.layout.square(color, step), index === 0 ? glow : 0.9),
      );
    const change = (piece: Piece): Partial<Piece> | false =>
      piece === this.mover
        ? { mood: "happy", scale: 1, isLoose: true, ...pose }
        : piece.color === captures && `${piece.at}` === `${this.target}` && { mood: "startled" };
    return this.scene.draw(change, [...stones, ...marks.under], [...marks.over, ...over]);
  }
}

function capture(scene: Scene, { walk, victim, from }: CueOf<"capture">): Clip {
  const [mover, caught] = [scene.pieceOn(walk.color, walk.from), scene.pieceOn(victim, from)];
  const hit = scene.layout.square(walk.color, walk.to);
  const bed = scene.layout.yardSpot(
    victim,
    scene.state.pawns[victim]?.filter((step) => step === 0).length ?? 0,
  );
  const limit = 0.65 - scene.layout.span / 2;
  return (progress) => {
    const [beat, puffed, flown] = [
      stage(progress, 0, 0.2),
      stage(progress, 0.14, 0.55),
      ease(stage(progress, 0.2, 1)),
    ];
    const [x, y] = between(hit, bed, flown);
    const at: Point = [
      x + 0.25 * Math.sin(7 * flown) * arc(flown),
      Math.max(Math.min(limit, y), y - 0.7 * arc(flown)),
    ];
    const change = (piece: Piece): Partial<Piece> | false => {
      if (piece === mover)
        return {
          at: hit,
          mood: "happy",
          scale: 1,
          isLoose: true,
          lift: 0.3 * arc(beat),
          squash: 0.15 * arc(puffed),
        };
      if (piece !== caught) return false;
      const scale = 1 + (scene.layout.yard.scale - 1) * flown - 0.2 * arc(flown);
      return {
        at,
        scale,
        step: 0,
        mood: flown > 0.8 ? "calm" : "startled",
        squash: 0.4 * arc(beat),
        turn: 18 * Math.sin(9 * flown) * arc(flown),
        isLoose: true,
      };
    };
    const bubble = faded(dot(0, 0, 0.6, "#d6f1ff99", pen("#ffffff", 0.06)), 3 * arc(flown));
    return scene.draw(change, [
      put(faded(PUFF, 2 * (1 - puffed)), hit, 2.1 * puffed ** 0.4, 40 * puffed),
      put(bubble, at),
    ]);
  };
}

/** `scene` is the board before the step, but after it for `finish`. Nothing if the board stays. */
export function boardClip(cue: Cue, scene: Scene, carried?: Carried): Clip | undefined {
  switch (cue.kind) {
    case "begin":
      return (progress) =>
        scene.draw((piece) => {
          const risen = stage(progress, scene.pieces.indexOf(piece) / 40, 1);
          return {
            scale: piece.scale * Math.min(1, 3 * risen),
            lift: 0.4 * arc(risen),
            mood: "happy",
          };
        });
    case "tumble":
    case "rolled":
      return () => scene.draw();
    case "refuse": {
      if (!cue.isPass) return undefined;
      const isTold = (piece: Piece): boolean =>
        piece.color === scene.state.turn && piece.mood !== "happy";
      return (progress) =>
        scene.draw(
          (piece) => isTold(piece) && { turn: 9 * Math.sin(6 * Math.PI * stage(progress, 0, 0.6)) },
        );
    }
    case "await": {
      const walker = new Walker(scene, cue.walk);
      const at = walker.after(cue.count - 1);
      const latest = [cornerNumber(cue.walk.color, cue.count - 1, at)];
      return (progress) =>
        walker.draw(
          { at },
          cue.count - 1,
          1.04 + 0.08 * Math.sin(2 * Math.PI * PULSES * progress),
          latest,
        );
    }
    case "hop": {
      const { walk, count, counting } = cue;
      const walker = new Walker(scene, walk);
      const left = (count === 1 && carried?.at) || walker.after(count - 1);
      const height = walk.from === 0 ? 0.9 : 0.42;
      return (progress) =>
        walker.draw(
          jump(left, walker.after(count), height, progress),
          counting === "none" ? undefined : count - 1,
        );
    }
    case "capture":
      return capture(scene, cue);
    case "arrive": {
      const walker = new Walker(scene, cue.walk);
      const at = walker.target;
      return (progress) =>
        walker.draw(
          { ...jump(at, at, 0.45, progress), step: cue.walk.to, isLoose: false },
          undefined,
          1,
          [sparkle(at, progress)],
        );
    }
    case "moved": {
      if (cue.counting === "none" || cue.walk.captures) return undefined;
      const walker = new Walker(scene, cue.walk);
      const { under } = numbered(scene, cue.walk.color, cue.walk.path.slice(0, -1));
      const mover = scene.pieceOn(cue.walk.color, cue.walk.from);
      return () =>
        scene.draw(
          (piece) => piece === mover && { at: walker.target, step: cue.walk.to, mood: "happy" },
          under,
          [cornerNumber(cue.walk.color, cue.walk.path.length, walker.target)],
        );
    }
    case "finish":
    case "allHome":
      return (progress) =>
        scene.draw(
          (piece) =>
            (cue.kind !== "finish" || piece.color === cue.color) && {
              lift: 0.4 * Math.abs(Math.sin(Math.PI * progress * (3 + (piece.step % 2)))),
            },
          [],
          [put(sparkle([0, 0], (2 * progress) % 1), [0, 0], 2.2)],
        );
    default:
      return undefined;
  }
}
