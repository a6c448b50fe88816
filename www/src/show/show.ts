// What the players see and hear. It trails the game while something moves, and never changes it.
import type { Point } from "../board/art.ts";
import type { Easel } from "../board/canvas.ts";
import { DIE_SPAN } from "../board/die.ts";
import { Scene } from "../board/scene.ts";
import { type Color, findEvent, type GameEvent, type Move } from "../engine.ts";
import type { Texts } from "../i18n/language.ts";
import type { Choices } from "../library/settings.ts";
import type { Note } from "../platform/audio.ts";
import type { Clock } from "../platform/clock.ts";
import { isComputersTurn, type Sight, type Step } from "../table/sight.ts";
import type { Arrival, Stage } from "../table/table.ts";
import type { RatedMove } from "../whole-engine.ts";
import { boardClip, type Carried, type Clip } from "./board-motion.ts";
import { type Counting, type Cue, type CueOf, cuesOf, refusal } from "./cues.ts";
import { dieClip } from "./die-motion.ts";
import { lengthOf, Tempo } from "./pace.ts";
import { interrupts, linesOf, soundOf } from "./script.ts";
import { TapQueue } from "./taps.ts";
import { LIVELY, type Waiting, waitingFilm } from "./waiting.ts";
import { Words } from "./words.ts";

const BEFORE_NUDGE = 6000;

/** All that a show needs of the world. */
export interface Theatre {
  board: Easel;
  die: Easel;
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

export class Show implements Stage {
  /** The game as far as it has been shown. */
  sight?: Sight;
  scene?: Scene;
  lastDie?: number;
  refusal?: CueOf<"refuse">;
  nudge?: CueOf<"nudge">["at"];
  hint?: RatedMove[];
  private captionCue?: [Cue, Sight];
  private taps?: TapQueue;
  private waiting: Waiting = { moves: [] };
  private carried?: Carried;
  private cancelNudge?: () => void;
  private readonly tempo: Tempo;

  constructor(private readonly theatre: Theatre) {
    this.tempo = new Tempo(theatre.clock, () => theatre.settings().pace);
  }

  /** Put into words when it is read, so that it follows a change of language. */
  get caption(): string {
    if (!this.captionCue) return "";
    const [cue, sight] = this.captionCue;
    return linesOf(cue, new Words(this.theatre.texts(), sight.state), sight).caption ?? "";
  }

  get needsTaps(): boolean {
    return this.taps?.needsTaps ?? false;
  }

  begin(sight: Sight, signal: AbortSignal): Promise<void> {
    this.lastDie = undefined;
    return this.run([{ kind: "begin" }], sight, sight, signal);
  }

  play(step: Step, signal: AbortSignal): Promise<void> {
    return this.run(cuesOf(step, this.countingOf(step.before)), step.before, step.after, signal);
  }

  rest(sight: Sight, arrival: Arrival, recent: GameEvent[]): void {
    const { state } = sight;
    const isPerson = !isComputersTurn(state);
    const latest = [...recent].reverse();
    const preface = arrival === "played" || arrival === "begun" ? undefined : arrival;
    this.setStage(sight);
    this.lastDie = findEvent(latest, "rolled")?.die;
    if (isPerson || preface) this.tempo.isHurried = false;
    // Beside the marks of a choice it is clutter, unless the move was never seen in motion.
    const marksLastMove = sight.moves.length === 0 || this.theatre.prefersStillness();
    this.wait({
      moves: isPerson ? sight.moves : [],
      lastMove: marksLastMove ? findEvent(latest, "moved") : undefined,
    });
    if (state.over) this.perform({ kind: "win", preface });
    else if (state.die) this.perform({ kind: "choose", preface });
    else
      this.perform({ kind: "turn", isAgain: findEvent(latest, "turn")?.again ?? false, preface });
    if (isPerson && !state.over) this.nudgeLater(state.die ? "piece" : "die");
  }

  /** Plays cues on the board of `before`. Each waits for the one before it. */
  async run(cues: Cue[], before: Sight, after: Sight, signal: AbortSignal): Promise<void> {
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
        this.sight = { ...before, state: { ...before.state, lastRolls: after.state.lastRolls } };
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
    this.theatre.changed();
  }

  /** Runs through the computers' turns until a person is due. */
  hurry(): void {
    if (this.sight && isComputersTurn(this.sight.state)) this.tempo.hurry();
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
    const reason = this.sight?.state.blocked.find((pawn) => pawn.from === from)?.reason;
    if (!this.sight || !reason) return;
    this.wait({ moves: this.waiting.moves, refused: from });
    this.perform(refusal(this.sight, reason, from));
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
    if (this.nudge !== at && this.theatre.isWatched()) this.perform({ kind: "nudge", at });
  }

  private countingOf({ state }: Sight): Counting {
    if (!isComputersTurn(state)) return this.theatre.counts(state.turn) ? "byHand" : "none";
    return this.theatre.settings().counting && !this.tempo.isHurried ? "aloud" : "none";
  }

  /** The one place where a cue becomes motion, sound, speech and an announcement. */
  private perform(cue: Cue): number {
    const { theatre, sight, scene } = this;
    if (!sight || !scene) return 0;
    const milliseconds = this.tempo.scaled(lengthOf(cue, isComputersTurn(sight.state)));
    this.animate(cue, scene, milliseconds);
    if (!theatre.settings().muted && !this.tempo.isHurried) this.sound(cue, sight, milliseconds);
    const { announcement, caption } = linesOf(cue, new Words(theatre.texts(), sight.state), sight);
    if (announcement) theatre.announce(announcement);
    if (caption) {
      this.captionCue = [cue, sight];
      this.refusal = cue.kind === "refuse" ? cue : undefined;
    }
    this.nudge = cue.kind === "nudge" ? cue.at : undefined;
    theatre.changed();
    return milliseconds;
  }

  private animate(cue: Cue, scene: Scene, milliseconds: number): void {
    const { theatre } = this;
    const die = dieClip(cue, scene.state, isComputersTurn(scene.state));
    if (die) this.project(theatre.die, DIE_SPAN, die.clip, die.milliseconds ?? milliseconds);
    const isOnTheWay =
      cue.kind === "hop" && cue.counting === "none" && cue.count < cue.walk.path.length;
    const board =
      !(isOnTheWay && theatre.prefersStillness()) && boardClip(cue, scene, this.carried);
    const isStill = cue.kind === "tumble" || cue.kind === "rolled";
    const length = cue.kind === "await" ? LIVELY : isStill ? 0 : milliseconds;
    if (board) this.project(theatre.board, scene.layout.span, board, length);
  }

  private sound(cue: Cue, sight: Sight, milliseconds: number): void {
    const { voice, settings, texts, play } = this.theatre;
    const speaks = settings().speech;
    const notes = soundOf(cue, sight, milliseconds / 1000, speaks && voice.isHeard());
    if (notes) play(notes);
    const { speech } = linesOf(cue, new Words(texts(), sight.state, voice.keepsSecrets), sight);
    if (speaks && speech) voice.say(speech, interrupts(cue));
  }

  /** With reduced motion, only the last frame shows. */
  private project(easel: Easel, span: number, clip: Clip, milliseconds: number): void {
    const length = this.theatre.prefersStillness() ? 0 : milliseconds;
    easel.show(span, (elapsed) => clip(length > 0 ? elapsed / length : 1), length);
  }

  private setStage(sight: Sight): void {
    this.cancelNudge?.();
    this.sight = sight;
    this.scene = new Scene(sight.state);
    this.taps = this.hint = this.carried = undefined;
  }

  private wait(waiting: Waiting): void {
    this.waiting = waiting;
    const { scene } = this;
    if (!scene) return;
    const film = waitingFilm(scene, waiting);
    const isAwaited = !scene.state.over && !isComputersTurn(scene.state);
    this.project(
      this.theatre.board,
      scene.layout.span,
      (share) => film(share * LIVELY),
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
    this.cancelNudge = this.theatre.clock.after(BEFORE_NUDGE, () => this.point(at));
  }
}
