// The board while a person is awaited: it lives for a while, and then comes to rest.
import { type Art, between, type Point, put } from "../board/art.ts";
import type { Animation } from "../board/canvas.ts";
import { frame, ring, route, trace } from "../board/marks.ts";
import type { Piece, Scene } from "../board/scene.ts";
import type { Move } from "../engine.ts";
import type { Walk } from "./cues.ts";
import { arc, ease, stage } from "./easing.ts";

/** A whole number of bobs, so that they end on the ground. */
export const LIVELY = 9900;
const BOB = 660;
const BLINK = { every: 3100, length: 140 };
const SLIDE_BACK = 220;
const HEAD_SHAKE = 550;

export interface Waiting {
  /** On offer to a person. */
  moves: readonly Move[];
  lastMove?: Walk;
  /** The one move whose route is shown. */
  chosen?: Move;
  /** Where the finger holds the chosen piece. */
  held?: Point;
  /** A piece that was let go too far from its route. */
  dropped?: { from: number; at: Point };
  /** The step of a piece that was tapped and cannot move. */
  refused?: number;
}

export function waitingAnimation(
  scene: Scene,
  { moves, lastMove, chosen, held, dropped, refused }: Waiting,
): Animation {
  const { turn } = scene.state;
  const pieceOf = (from?: number): Piece | undefined =>
    from === undefined ? undefined : scene.pieceOn(turn, from);
  const shown = chosen ? [chosen] : moves;
  const marks = chosen && route(scene, chosen);
  const landings = shown.map(({ to }) => scene.layout.square(turn, to));
  const under: Art[] = [
    ...(lastMove ? trace(scene, lastMove) : []),
    ...(marks?.under ?? landings.map((at) => put(ring(turn), at))),
    ...shown
      .flatMap(({ from }) => pieceOf(from) ?? [])
      .map(({ at, step, scale }) => put(frame(turn, Boolean(chosen)), at, step ? 1 : scale * 1.1)),
  ];
  const [carried, returning, shaking] = [
    held && pieceOf(chosen?.from),
    pieceOf(dropped?.from),
    pieceOf(refused),
  ];

  const draw = (elapsed: number, blinks: boolean): Art => {
    const bob = arc((elapsed % BOB) / BOB);
    const change = (piece: Piece): Partial<Piece> | false => {
      if (piece === carried)
        return { at: held, scale: 1.3, lift: 0.25, mood: "happy", isLoose: true };
      if (dropped && piece === returning && elapsed < SLIDE_BACK)
        return { at: between(dropped.at, piece.at, ease(elapsed / SLIDE_BACK)), isLoose: true };
      if (
        piece.color === turn &&
        shown.some(({ from }) => (from ? from === piece.step : piece === pieceOf(0)))
      )
        return {
          mood: "happy",
          scale: piece.scale * (piece.step ? 0.82 : 0.9),
          lift: 0.11 * bob - 0.035,
          squash: 0.07 - 0.13 * bob,
        };
      if (landings.some((at) => `${at}` === `${piece.at}`))
        return {
          mood: piece.color === turn ? "calm" : "startled",
          scale: 0.72,
          turn: 5 * Math.sin(elapsed / 45) * stage(elapsed, 1500, 0),
        };
      if (piece === shaking)
        return { turn: 12 * Math.sin(6 * Math.PI * stage(elapsed, 0, HEAD_SHAKE)) };
      return blinks && piece.mood === "calm" && piece.color === turn && { mood: "asleep" };
    };
    return scene.draw(change, under, marks?.over);
  };
  // With nothing bobbing there are only two pictures, and the canvas skips a repeated one.
  const stills = moves.length === 0 ? [draw(0, false), draw(0, true)] : undefined;
  return (elapsed) => {
    const blinks = elapsed % BLINK.every > BLINK.every - BLINK.length;
    return stills ? stills[+blinks] : draw(elapsed, blinks);
  };
}
