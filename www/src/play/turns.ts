// The flow of turns. Every tap and key becomes one of the intents here. The game changes and is
// saved first; what follows is only a show, which any later intent may cut short.
import { announce } from "../access/announcer.ts";
import { describeMove, describeTurn } from "../access/narration.ts";
import { say } from "../access/speech.ts";
import type { Point } from "../board/geometry.ts";
import { pawnMeantBy } from "../board/pointer.ts";
import type { Game, Level, Move, RatedMove } from "../engine.ts";
import { percent, t } from "../i18n/index.ts";
import { refresh } from "../refresh.ts";
import { paced, settings } from "../storage/settings.ts";
import { Runner, wait } from "../timing.ts";
import { chooseMove, rateMoves } from "./computer.ts";
import { redoTarget, undoTarget } from "./decisions.ts";
import { Show } from "./show.ts";

export type Phase = "roll" | "move" | "busy" | "over";

export class Turns {
  phase: Phase = "busy";
  /** The moves on offer to a person. */
  moves: Move[] = [];
  hint?: RatedMove[];
  readonly show: Show;
  private isPaused = true;
  private readonly runner = new Runner();

  /** `save` returns false if it has put a newer game in this one's place. */
  constructor(
    public game: Game,
    private readonly save: () => boolean,
  ) {
    this.show = new Show(game.state());
  }

  open(game: Game): void {
    const previous = this.game;
    this.game = game;
    this.resync();
    if (previous !== game) previous.free();
  }

  /** While paused, nothing moves and the computer waits. */
  setPaused(isPaused: boolean): void {
    if (isPaused === this.isPaused) return;
    this.isPaused = isPaused;
    this.resync();
  }

  tapDie(): void {
    if (this.phase === "move") this.show.nudge(t.tapPawn);
    else if (this.phase === "busy") this.show.countOne();
    else if (!settings.realDie) this.roll();
  }

  tapBoard(point: Point): void {
    if (this.phase === "roll") this.show.nudge(t.tapDie);
    if (this.phase === "busy") this.show.countOne();
    if (this.phase !== "move") return;
    const from = pawnMeantBy(point, this.show.state, this.moves);
    const blocked = this.show.state.blocked.find((pawn) => pawn.from === from);
    if (blocked) this.show.explain(blocked.reason);
    else if (from === undefined) this.show.nudge(t.tapPawn);
    else this.move(from);
  }

  roll(typedIn?: number): void {
    if (this.phase === "roll") this.perform((signal) => this.rollDie(typedIn, signal));
  }

  move(from: number): void {
    if (this.moves.some((move) => move.from === from))
      this.perform((signal) => this.movePawn(from, signal));
  }

  undo(): void {
    this.jumpTo(undoTarget(this.game), t.undone);
  }

  redo(): void {
    this.jumpTo(redoTarget(this.game), t.redone);
  }

  async askForHint(): Promise<void> {
    const { moves } = this;
    const hint = moves.length > 0 ? await rateMoves(this.game) : undefined;
    const best = hint?.find((rated) => rated.best);
    const move = moves.find(({ from }) => from === best?.from);
    if (moves !== this.moves || !best || !move) return;
    this.hint = hint;
    announce(`${t.hint.best}: ${describeMove(move)}, ${t.hint.chance(percent(best.chance, 1))}.`);
    refresh();
  }

  /** Says whose turn it is, when a game is opened. */
  introduce(): void {
    announce(this.show.status);
    say(this.show.status);
  }

  private jumpTo(cursor: number | undefined, news: string): void {
    if (cursor === undefined) return;
    this.game.seek(cursor);
    if (!this.save()) return;
    this.resync();
    announce(`${news} ${describeTurn(this.game.state())}`);
  }

  private resync(): void {
    this.runner.stop();
    this.show.recall(this.game.history().slice(0, this.game.state().cursor).flat());
    this.settle();
  }

  /** Shows the game as it is, and starts whatever comes next. */
  private settle(): void {
    const state = this.game.state();
    const moves = this.game.legalMoves();
    const bot = state.seats[state.turn]?.bot;
    this.hint = undefined;
    this.moves = bot ? [] : moves;
    this.phase = state.over ? "over" : bot ? "busy" : moves.length > 0 ? "move" : "roll";
    this.show.rest(state, moves);
    // After an undo a forced move waits, or it could never be taken back.
    const forced =
      settings.autoMove && moves.length === 1 && state.cursor === state.length && moves[0];
    if (this.isPaused || state.over) {
      refresh();
    } else if (bot) {
      this.perform((signal) => this.playComputer(bot, signal));
    } else if (forced) {
      this.perform((signal) =>
        wait(paced(250), signal).then(() => this.movePawn(forced.from, signal)),
      );
    } else {
      this.show.nudgeLater(() => (moves.length > 0 ? t.tapPawn : t.tapDie));
      refresh();
    }
  }

  private perform(task: (signal: AbortSignal) => Promise<void>): void {
    this.phase = "busy";
    this.moves = [];
    this.runner.start(task, () => this.settle());
    refresh();
  }

  private async playComputer(level: Level, signal: AbortSignal): Promise<void> {
    const pause = wait(paced(420), signal);
    if (this.show.state.die === undefined) return pause.then(() => this.rollDie(undefined, signal));
    const [from] = await Promise.all([chooseMove(this.game, level), pause]);
    await this.movePawn(from, signal);
  }

  private async rollDie(typedIn: number | undefined, signal: AbortSignal): Promise<void> {
    signal.throwIfAborted();
    const { events } = this.game.roll(typedIn);
    if (this.save()) await this.show.roll(events, this.game.state(), signal);
  }

  private async movePawn(from: number, signal: AbortSignal): Promise<void> {
    signal.throwIfAborted();
    const before = this.game.state();
    const events = this.game.apply(from);
    if (this.save()) await this.show.move(events, before, this.game.state(), signal);
  }
}
