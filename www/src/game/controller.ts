// The game in progress: intents in, steps out. The game changes and is stored first. What follows
// is only a show, which an undo or another game may cut short.
import type { Color, Game, GameEvent, Level, Seats } from "../engine.ts";
import { type Clock, Runner, wait } from "../platform/clock.ts";
import { isComputersTurn, type Snapshot, type Step, snapshotOf } from "./snapshot.ts";
import { redoTarget, undoTarget } from "./undo.ts";

const BEFORE_FORCED_MOVE = 300;
/** A tab that has left the computer's turn alone for this long is gone. */
const OTHER_TAB_SILENCE = 4000;

export type Phase = "roll" | "move" | "busy" | "over";
export type PauseReason = "firstScreen" | "dialog" | "hidden" | "otherTab";
/** How the game came to be as it is. */
export type Arrival = "played" | "begun" | "opened" | "undone" | "redone";

/** Whoever shows the game. The table waits for it, and it never changes the game. */
export interface Display {
  begin(snapshot: Snapshot, signal: AbortSignal): Promise<void>;
  play(step: Step, signal: AbortSignal): Promise<void>;
  /** `recent` holds the last few events that led there. */
  rest(snapshot: Snapshot, arrival: Arrival, recent: GameEvent[]): void;
}

export interface ControllerParts {
  stage: Display;
  clock: Clock;
  /** A game that another tab has stored since this one last looked. */
  newerGame(): Game | undefined;
  keep(save: string, snapshot: Snapshot): void;
  chooseMove(game: Game, level: Level): Promise<number>;
  playsForcedMoves(): boolean;
  changed(): void;
}

export class GameController {
  /** None until a first game is opened. */
  snapshot?: Snapshot;
  /** The events of each action, undone ones included. */
  history: GameEvent[][] = [];
  /** Changes with every phase. An intent that was formed in an earlier one is dropped. */
  revision = 0;
  private game?: Game;
  private isShowing = false;
  private readonly pauses = new Set<PauseReason>();
  private readonly showing = new Runner();
  private readonly automatic = new Runner();

  constructor(private readonly around: ControllerParts) {}

  get phase(): Phase {
    const { snapshot } = this;
    if (!snapshot || this.isShowing || isComputersTurn(snapshot.state)) return "busy";
    if (snapshot.state.over) return "over";
    if (this.forcedMove !== undefined && this.pauses.size === 0) return "busy";
    return snapshot.moves.length > 0 ? "move" : "roll";
  }

  get canUndo(): boolean {
    return this.target(undoTarget) !== undefined;
  }

  get canRedo(): boolean {
    return this.target(redoTarget) !== undefined;
  }

  save(): string | undefined {
    return this.game?.save();
  }

  /** Takes the game over, and frees the one before it. */
  open(game: Game, arrival: "begun" | "opened"): void {
    this.pauses.delete("otherTab");
    this.seat(game, arrival);
  }

  /** True if another tab has changed the game. The computer's turns are then left to that tab. */
  catchUp(): boolean {
    const newer = this.around.newerGame();
    if (!newer) return false;
    if (this.game) this.pauses.add("otherTab");
    this.seat(newer, "opened");
    return true;
  }

  /** While paused, what is being shown runs to its end, and nothing follows by itself. */
  pause(reason: PauseReason, isPaused: boolean): void {
    if (this.pauses.has(reason) === isPaused) return;
    if (isPaused) this.pauses.add(reason);
    else this.pauses.delete(reason);
    this.proceed();
  }

  roll(revision: number, typedIn?: number): void {
    if (this.accepts(revision, "roll")) this.act((game) => game.roll(typedIn).events);
  }

  move(revision: number, from: number): void {
    const isOffered = this.snapshot?.moves.some((move) => move.from === from);
    if (isOffered && this.accepts(revision, "move")) this.act((game) => game.apply(from));
  }

  undo(): void {
    this.jump(undoTarget, "undone");
  }

  redo(): void {
    this.jump(redoTarget, "redone");
  }

  reseat(seats: Seats): void {
    this.amend("opened", (game) => {
      for (const [color, seat] of Object.entries(seats)) game.setSeat(color as Color, seat);
    });
  }

  /** After an undo a forced move waits, or it could never be taken back. */
  private get forcedMove(): number | undefined {
    if (!this.snapshot || !this.around.playsForcedMoves()) return undefined;
    const { moves, state } = this.snapshot;
    return moves.length === 1 && state.cursor === state.length ? moves[0]?.from : undefined;
  }

  private accepts(revision: number, phase: Phase): boolean {
    return revision === this.revision && phase === this.phase;
  }

  private target(find: typeof undoTarget): number | undefined {
    return this.snapshot && find(this.history, this.snapshot.state);
  }

  private jump(find: typeof undoTarget, arrival: Arrival): void {
    const cursor = this.target(find);
    if (cursor !== undefined) this.amend(arrival, (game) => game.seek(cursor));
  }

  private seat(game: Game, arrival: "begun" | "opened"): void {
    this.game?.free();
    this.game = game;
    this.history = game.history();
    const snapshot = snapshotOf(game);
    this.snapshot = snapshot;
    if (arrival === "opened") this.settle(snapshot, arrival);
    else this.show((signal) => this.around.stage.begin(snapshot, signal), snapshot, arrival);
  }

  /** The one way in which the game changes. Nothing happens if another tab was first. */
  private commit<Result>(change: (game: Game) => Result): [Result, Snapshot] | undefined {
    if (this.catchUp() || !this.game) return undefined;
    const result = change(this.game);
    this.snapshot = snapshotOf(this.game);
    this.pauses.delete("otherTab");
    this.around.keep(this.game.save(), this.snapshot);
    return [result, this.snapshot];
  }

  private amend(arrival: Arrival, change: (game: Game) => void): void {
    const [, snapshot] = this.commit(change) ?? [];
    if (snapshot) this.settle(snapshot, arrival);
  }

  private act(action: (game: Game) => GameEvent[]): void {
    const before = this.snapshot;
    const [events, after] = this.commit(action) ?? [];
    if (!before || !events || !after) return;
    this.history.splice(before.state.cursor, Infinity, events);
    this.show(
      (signal) => this.around.stage.play({ events, before, after }, signal),
      after,
      "played",
    );
  }

  private show(
    task: (signal: AbortSignal) => Promise<void>,
    snapshot: Snapshot,
    arrival: Arrival,
  ): void {
    this.automatic.stop();
    this.isShowing = true;
    this.revision++;
    this.showing.start(task, () => this.settle(snapshot, arrival));
    this.around.changed();
  }

  private settle(snapshot: Snapshot, arrival: Arrival): void {
    const { cursor } = snapshot.state;
    this.showing.stop();
    this.isShowing = false;
    this.revision++;
    this.around.stage.rest(
      snapshot,
      arrival,
      this.history.slice(Math.max(0, cursor - 4), cursor).flat(),
    );
    this.proceed();
  }

  /** Starts whatever needs no person. */
  private proceed(): void {
    this.automatic.stop();
    this.around.changed();
    const { game, snapshot, forcedMove, pauses } = this;
    if (!game || !snapshot || this.isShowing || snapshot.state.over) return;
    const { clock } = this.around;
    const level = snapshot.state.seats[snapshot.state.turn]?.bot;
    if (!level && forcedMove === undefined) return;
    this.automatic.start(async (signal) => {
      if (pauses.size === 1 && pauses.has("otherTab")) {
        await wait(clock, OTHER_TAB_SILENCE, signal);
        return this.pause("otherTab", false);
      }
      // Never inside the call that led here, which may be about to pause the game.
      await wait(clock, level ? 0 : BEFORE_FORCED_MOVE, signal);
      if (pauses.size > 0) return;
      const mustChoose = level && snapshot.moves.length > 0;
      const from = mustChoose ? await this.around.chooseMove(game, level) : forcedMove;
      signal.throwIfAborted();
      this.act((live) => (from === undefined ? live.roll().events : live.apply(from)));
    });
  }
}
