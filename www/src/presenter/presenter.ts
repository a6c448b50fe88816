// What the players see and hear. It trails the game while something moves, and never changes it.
import type { Point } from "../board/art.ts";
import type { Surface } from "../board/canvas.ts";
import { DIE_SPAN } from "../board/die.ts";
import { Scene } from "../board/scene.ts";
import { type Color, findEvent, type GameEvent, type Move } from "../engine.ts";
import type { Arrival, Display } from "../game/controller.ts";
import { isComputersTurn, type Snapshot, type Step } from "../game/snapshot.ts";
import type { Texts } from "../i18n/language.ts";
import type { Note } from "../platform/audio.ts";
import type { Clock } from "../platform/clock.ts";
import type { Choices } from "../storage/settings.ts";
import type { RatedMove } from "../whole-engine.ts";
import { boardClip, type Carried, type Clip } from "./board-motion.ts";
import { type Counting, type Cue, type CueOf, cuesOf, refusal } from "./cues.ts";
import { dieClip } from "./die-motion.ts";
import { interrupts, linesOf, soundOf } from "./narration.ts";
import { lengthOf, Tempo } from "./pace.ts";
import { TapQueue } from "./tap-queue.ts";
import { LIVELY, type Waiting, waitingAnimation } from "./waiting.ts";
import { Words } from "./words.ts";

const BEFORE_NUDGE = 6000;

/** All that a show needs of the world. */
export interface Outputs {
  board: Surface;
  die: Surface;
  clock: Clock;
  voice: {
    say(text: string, interrupts: boolean): void;
    isHeard(): boolean;
    keepsSecrets: boolean;
  };
  play(notes: readonly Note[]): void;
  announce(text: string): void;
  texts(): Texts;
  settings(): Choices;
  counts(color: Color): boolean;
  prefersStillness(): boolean;
  /** False while something else has the screen. */
  isWatched(): boolean;
  changed(): void;
}

export class Presenter implements Display {
  /** The game as far as it has been shown. */
  snapshot?: Snapshot;
  scene?: Scene;
  lastDie?: number;
  refusal?: CueOf<"refuse">;
  nudge?: CueOf<"nudge">["at"];
  hint?: RatedMove[];
  private captionCue?: [Cue, Snapshot];
  private taps?: TapQueue;
  private waiting: Waiting = { moves: [] };
  private carried?: Carried;
  private cancelNudge?: () => void;
  private readonly tempo: Tempo;

  constructor(private readonly outputs: Outputs) {
    this.tempo = new Tempo(outputs.clock, () => outputs.settings().pace);
  }

  /** Put into words when it is read, so that it follows a change of language. */
  get caption(): string {
    if (!this.captionCue) return "";
    const [cue, snapshot] = this.captionCue;
    return linesOf(cue, new Words(this.outputs.texts(), snapshot.state), snapshot).caption ?? "";
  }

  get needsTaps(): boolean {
    return this.taps?.needsTaps ?? false;
  }

  begin(snapshot: Snapshot, signal: AbortSignal): Promise<void> {
    this.lastDie = undefined;
    return this.run([{ kind: "begin" }], snapshot, snapshot, signal);
  }

  play(step: Step, signal: AbortSignal): Promise<void> {
    return this.run(cuesOf(step, this.countingOf(step.before)), step.before, step.after, signal);
  }

  rest(snapshot: Snapshot, arrival: Arrival, recent: GameEvent[]): void {
    const { state } = snapshot;
    const isPerson = !isComputersTurn(state);
    const latest = [...recent].reverse();
    const preface = arrival === "played" || arrival === "begun" ? undefined : arrival;
    this.setStage(snapshot);
    this.lastDie = findEvent(latest, "rolled")?.die;
    if (isPerson || preface) this.tempo.isHurried = false;
    // Beside the marks of a choice it is clutter, unless the move was never seen in motion.
    const marksLastMove = snapshot.moves.length === 0 || this.outputs.prefersStillness();
    this.wait({
      moves: isPerson ? snapshot.moves : [],
      lastMove: marksLastMove ? findEvent(latest, "moved") : undefined,
    });
    if (state.over) this.perform({ kind: "win", preface });
    else if (state.die) this.perform({ kind: "choose", preface });
    else
      this.perform({ kind: "turn", isAgain: findEvent(latest, "turn")?.again ?? false, preface });
    if (isPerson && !state.over) this.nudgeLater(state.die ? "piece" : "die");
  }

  /** Plays cues on the board of `before`. Each waits for the one before it. */
  async run(cues: Cue[], before: Snapshot, after: Snapshot, signal: AbortSignal): Promise<void> {
    const { carried } = this;
    this.setStage(before);
    // Another finger may have been carrying another piece.
    const [first] = cues;
    if (first?.kind === "hop" && first.walk.from === carried?.from) this.carried = carried;
    const byHand = cues.filter((cue) => cue.kind === "hop" && cue.counting === "byHand");
    this.taps = byHand.length > 0 ? new TapQueue(byHand.length) : undefined;
    for (const cue of cues) {
      if (cue.kind === "finish" || cue.kind === "allHome") {
        // The turn has not passed on the screen yet, and nobody hurries past a finish.
        this.setStage({ ...after, state: { ...after.state, turn: before.state.turn } });
        this.tempo.isHurried = false;
      }
      const { scene } = this;
      if (cue.kind === "tumble" || cue.kind === "rolled") this.lastDie = cue.die;
      if (cue.kind === "rolled")
        this.snapshot = { ...before, state: { ...before.state, lastRolls: after.state.lastRolls } };
      const milliseconds = this.perform(cue);
      if (cue.kind === "await" && this.taps) await this.awaitTap(this.taps, signal);
      else if (milliseconds > 0) await this.tempo.wait(milliseconds, signal);
      signal.throwIfAborted();
      // Something else has taken the stage.
      if (scene !== this.scene) return;
    }
  }

  /** Hops while counting along. */
  count(taps: number): void {
    this.taps?.add(taps);
    this.outputs.changed();
  }

  /** Runs through the computers' turns until a person is due. */
  hurry(): void {
    if (this.snapshot && isComputersTurn(this.snapshot.state)) this.tempo.hurry();
  }

  /** Shows the route of a move under a finger, and carries its piece if that is `held`. */
  press(chosen: Move, held?: Point): void {
    this.carried = held && { from: chosen.from, at: held };
    this.wait({ moves: this.waiting.moves, chosen, held });
  }

  /** The finger has gone without making a move. */
  release(): void {
    this.wait({ moves: this.waiting.moves, dropped: this.carried });
    this.carried = undefined;
  }

  explain(from: number): void {
    const reason = this.snapshot?.state.blocked.find((pawn) => pawn.from === from)?.reason;
    if (!this.snapshot || !reason) return;
    this.wait({ moves: this.waiting.moves, refused: from });
    this.perform(refusal(this.snapshot, reason, from));
  }

  advise(hint: RatedMove[]): void {
    const best = hint.find((rated) => rated.best);
    const move = this.waiting.moves.find(({ from }) => from === best?.from);
    if (!best || !move) return;
    this.hint = hint;
    this.perform({ kind: "hint", move, chance: best.chance });
  }

  /** Points at what is to be tapped. */
  point(at: CueOf<"nudge">["at"]): void {
    this.cancelNudge?.();
    if (this.nudge !== at && this.outputs.isWatched()) this.perform({ kind: "nudge", at });
  }

  private countingOf({ state }: Snapshot): Counting {
    if (!isComputersTurn(state)) return this.outputs.counts(state.turn) ? "byHand" : "none";
    return this.outputs.settings().counting && !this.tempo.isHurried ? "aloud" : "none";
  }

  /** The one place where a cue becomes motion, sound, speech and an announcement. */
  private perform(cue: Cue): number {
    const { outputs, snapshot, scene } = this;
    if (!snapshot || !scene) return 0;
    const milliseconds = this.tempo.scaled(lengthOf(cue, isComputersTurn(snapshot.state)));
    this.animate(cue, scene, milliseconds);
    if (!outputs.settings().muted && !this.tempo.isHurried) this.sound(cue, snapshot, milliseconds);
    const { announcement, caption } = linesOf(
      cue,
      new Words(outputs.texts(), snapshot.state),
      snapshot,
    );
    if (announcement) outputs.announce(announcement);
    if (caption) {
      this.captionCue = [cue, snapshot];
      this.refusal = cue.kind === "refuse" ? cue : undefined;
    }
    this.nudge = cue.kind === "nudge" ? cue.at : undefined;
    outputs.changed();
    return milliseconds;
  }

  private animate(cue: Cue, scene: Scene, milliseconds: number): void {
    const { outputs } = this;
    const die = dieClip(cue, scene.state, isComputersTurn(scene.state));
    if (die) this.project(outputs.die, DIE_SPAN, die.clip, die.milliseconds ?? milliseconds);
    const isOnTheWay =
      cue.kind === "hop" && cue.counting === "none" && cue.count < cue.walk.path.length;
    const board =
      !(isOnTheWay && outputs.prefersStillness()) && boardClip(cue, scene, this.carried);
    const isStill = cue.kind === "tumble" || cue.kind === "rolled";
    const length = cue.kind === "await" ? LIVELY : isStill ? 0 : milliseconds;
    if (board) this.project(outputs.board, scene.layout.span, board, length);
  }

  private sound(cue: Cue, snapshot: Snapshot, milliseconds: number): void {
    const { voice, settings, texts, play } = this.outputs;
    const speaks = settings().speech;
    const notes = soundOf(cue, snapshot, milliseconds / 1000, speaks && voice.isHeard());
    if (notes) play(notes);
    const { speech } = linesOf(
      cue,
      new Words(texts(), snapshot.state, voice.keepsSecrets),
      snapshot,
    );
    if (speaks && speech) voice.say(speech, interrupts(cue));
  }

  /** With reduced motion, only the last frame shows. */
  private project(surface: Surface, span: number, clip: Clip, milliseconds: number): void {
    const length = this.outputs.prefersStillness() ? 0 : milliseconds;
    surface.show(span, (elapsed) => clip(length > 0 ? elapsed / length : 1), length);
  }

  private setStage(snapshot: Snapshot): void {
    this.cancelNudge?.();
    this.snapshot = snapshot;
    this.scene = new Scene(snapshot.state);
    this.taps = this.hint = this.carried = undefined;
  }

  private wait(waiting: Waiting): void {
    this.waiting = waiting;
    const { scene } = this;
    if (!scene) return;
    const animation = waitingAnimation(scene, waiting);
    const isAwaited = !scene.state.over && !isComputersTurn(scene.state);
    this.project(
      this.outputs.board,
      scene.layout.span,
      (share) => animation(share * LIVELY),
      isAwaited ? LIVELY : 0,
    );
  }

  private async awaitTap(taps: TapQueue, signal: AbortSignal): Promise<void> {
    if (taps.isEmpty) this.nudgeLater("count");
    await taps.take(signal);
    this.cancelNudge?.();
  }

  /** The only timer that runs while a person is awaited. */
  private nudgeLater(at: CueOf<"nudge">["at"]): void {
    this.cancelNudge = this.outputs.clock.after(BEFORE_NUDGE, () => this.point(at));
  }
}
