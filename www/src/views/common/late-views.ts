import type { Point } from "../../board/art.ts";
import type { Outfits, Scene } from "../../board/scene.ts";
import type { Color, Picture, Setup } from "../../engine.ts";
import type { Offline } from "../../platform/offline.ts";
import type { CueOf } from "../../presenter/cues.ts";
import type { Effects } from "../../presenter/effects.ts";
import type { SoundOutput } from "../../presenter/sound-output.ts";
import type { Way } from "../../storage/line-up.ts";
import type { Arrangement } from "./arrangement.ts";

/** The expert's advice on the waiting roll. */
export interface Hint {
  /** The step of the pawn to move. */
  best: number;
  caption: string;
  /** What a move's button adds to its label, and what it shows. */
  labelOf(from: number): string;
  badgeOf(from: number): unknown;
}

/** What the first screen and the game use of the views that load late. `start/late.ts` makes them. */
export interface LateViews {
  effects: Effects;
  sound: SoundOutput;
  offline: Offline;
  /** Why a pawn cannot move, as a picture. */
  refusalView(refusal: CueOf<"refuse">, color: Color): unknown;
  skyView(scene: Scene, place: string, isInCorner: boolean): unknown;

  drawDialogs(): void;
  openMenu(): void;
  openKeys(): void;
  openSeat(color: Color): void;
  openRuleEditor(): void;
  /** Opens the link in the address. */
  openLink(hash: string): void;
  /** Says why the engine refused a position. */
  explainRefusal(setup: Setup, error: unknown): void;
  askToGiveUp(act: () => void): void;
  download(save: string): void;
  lengthInWords(way: Way): string;
  /** Asks first if the game would take hours. */
  confirmLength(start: () => void): void;
  resultView(): unknown;
  preparePrint(): void;

  askForHint(): void;
  hint(): Hint | undefined;

  invite(): void;
  /** Between homes: the picture to say, or the pictures to choose from. */
  homesView(): unknown;
  pictureView(picture: Picture): unknown;

  /** Without a number, goes on with the first lesson that is not done yet. */
  startLessons(number?: number): void;
  leaveLessons(): void;
  /** The number of the lesson on the screen, from 1. */
  lesson(): number | undefined;
  /** These two take the places of the caption and the die, once a lesson is done. */
  lessonDoneView(): unknown;
  nextLessonButton(): unknown;
  /** The circles that show how far the lessons are. */
  lessonProgressView(): unknown;

  /** The presents that stand in the garden, and the scenery's answers to taps. */
  sceneryView(arrangement: Arrangement, scene: Scene, size: Point): unknown;
  tapScenery(place: { x: number; y: number }, point: Point): void;
  outfits(): Outfits;
}

/** Runs `use` with the late views, once they have loaded. */
export type WithLate = (use: (late: LateViews) => void) => void;
