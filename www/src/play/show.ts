// What the players see and hear of a game. It trails the game itself while something moves.
import { announce } from "../access/announcer.ts";
import { describeEvents, describeObstacle, describeTurn } from "../access/narration.ts";
import { say } from "../access/speech.ts";
import { BoardCanvas } from "../board/canvas.ts";
import { type Counter, Motion, reducedMotion } from "../board/motion.ts";
import { confetti, type Route, sceneOf, trail, withArt, withChoices } from "../board/scene.ts";
import { findEvent, type GameEvent, type Move, type Obstacle, type State } from "../engine.ts";
import { t } from "../i18n/index.ts";
import { refresh } from "../refresh.ts";
import { playHop, playSound } from "../sound.ts";
import { paced, settings } from "../storage/settings.ts";
import { until, wait } from "../timing.ts";

const IDLE_MILLISECONDS = 6000;

export class Show {
  readonly canvas = new BoardCanvas();
  /** The die: what it shows, and what it is doing. */
  face?: number;
  die: "stale" | "rolling" | "rolled" = "stale";
  /** Hops so far, while counting along. */
  counted = 0;
  /** Whether the hops of this move wait for taps. */
  isCounting = false;
  isNudging = false;
  /** A new object for each showing, so that its picture pops up again. */
  obstacle?: { reason: Obstacle };
  private lastMove?: Route;
  /** Set while a move is under way. */
  private moveInWords?: string;
  private rollsAgain = false;
  private onTap?: () => void;
  private nudgeTimer?: number;

  constructor(public state: State) {}

  get status(): string {
    if (this.obstacle) return describeObstacle(this.obstacle.reason, this.state);
    if (this.isCounting) return t.countAlong;
    return this.moveInWords ?? describeTurn(this.state, this.rollsAgain);
  }

  /** Picks up after a jump, such as a reload or an undo, from the events that led there. */
  recall(history: readonly GameEvent[]): void {
    const latestFirst = [...history].reverse();
    this.face = findEvent(latestFirst, "rolled")?.die;
    this.lastMove = findEvent(latestFirst, "moved");
    this.rollsAgain = findEvent(latestFirst, "turn")?.again ?? false;
  }

  /** Shows a game at rest, with the moves on offer. */
  rest(state: State, moves: readonly Move[]): void {
    this.state = state;
    this.die = state.die === undefined ? "stale" : "rolled";
    this.counted = 0;
    this.isCounting = false;
    this.moveInWords = undefined;
    this.clearPrompts();
    // Beside the marks of a choice it is clutter, unless the move was never seen in motion.
    const marksLastMove = moves.length === 0 || reducedMotion.matches;
    const marks = [
      state.over && confetti(1),
      marksLastMove && this.lastMove && trail(this.lastMove),
    ];
    this.canvas.show(withChoices(withArt(sceneOf(state), marks), state, moves));
  }

  /** The only timer that runs while a player is awaited. */
  nudgeLater(words: () => string): void {
    clearTimeout(this.nudgeTimer);
    this.nudgeTimer = setTimeout(() => this.nudge(words()), IDLE_MILLISECONDS);
  }

  nudge(words: string): void {
    clearTimeout(this.nudgeTimer);
    if (this.isNudging) return;
    this.isNudging = true;
    say(words);
    refresh();
  }

  explain(reason: Obstacle): void {
    this.obstacle = { reason };
    announce(this.status);
    if (!say(this.status)) playSound("pass");
    refresh();
  }

  async roll(events: readonly GameEvent[], after: State, signal: AbortSignal): Promise<void> {
    const rolled = findEvent(events, "rolled");
    const passed = findEvent(events, "passed");
    if (!rolled) return;
    this.clearPrompts();
    this.face = rolled.die;
    if (!rolled.typed) {
      this.die = "rolling";
      playSound("roll");
      refresh();
    }
    // A typed-in roll waits too, so that a double tap cannot also make its move.
    await wait(paced(rolled.typed ? 200 : 480), signal);
    this.die = "rolled";
    this.state = { ...this.state, lastRolls: after.lastRolls };
    const number = t.numbers[rolled.die - 1] ?? "";
    if (!passed) {
      announce(describeTurn(after));
      say(number);
      return;
    }
    this.obstacle = { reason: passed.reason };
    const isSpoken = say(`${number}. ${this.status}`);
    if (!isSpoken) playSound("pass");
    this.tell(events, after);
    refresh();
    await wait(paced(isSpoken ? 1700 : 900), signal);
    this.callNextPlayer(after);
  }

  async move(
    events: readonly GameEvent[],
    before: State,
    after: State,
    signal: AbortSignal,
  ): Promise<void> {
    this.clearPrompts();
    this.state = before;
    this.lastMove = findEvent(events, "moved");
    this.moveInWords = describeEvents(
      events.filter(({ kind }) => kind !== "finished"),
      after,
    );
    this.isCounting =
      settings.counting && !before.seats[before.turn]?.bot && (this.lastMove?.path.length ?? 0) > 1;
    this.tell(events, after);
    refresh();
    const motion = new Motion(this.canvas, signal);
    await motion.move(before, events, settings.counting ? this.counter(signal) : undefined);
    if (findEvent(events, "finished")) {
      this.rest(after, []);
      refresh();
      say(
        describeEvents(
          events.filter(({ kind }) => kind === "finished"),
          after,
        ),
      );
      await motion.celebrate(after);
    }
    this.callNextPlayer(after);
  }

  /** One more square, while counting along. */
  countOne(): void {
    this.onTap?.();
  }

  finishCounting(): void {
    if (!this.isCounting) return;
    this.isCounting = false;
    this.countOne();
    refresh();
  }

  private counter(signal: AbortSignal): Counter {
    const isByHand = this.isCounting;
    return {
      // The tap that picked the pawn is the first one counted.
      ready: async (count) => {
        if (count === 1) return;
        if (!isByHand) return wait(paced(330), signal);
        if (!this.isCounting) return;
        this.nudgeLater(() => t.countAlong);
        await until(signal, (done) => {
          this.onTap = done;
          return () => {};
        });
        this.clearPrompts();
      },
      landed: (count) => {
        this.counted = count;
        if (count === this.face) this.isCounting = false;
        if (!say(t.numbers[count - 1] ?? "")) playHop(count, true);
        refresh();
      },
    };
  }

  private tell(events: readonly GameEvent[], after: State): void {
    this.rollsAgain = findEvent(events, "turn")?.again ?? false;
    const next = after.over ? t.gameOver : describeTurn(after, this.rollsAgain);
    announce(`${describeEvents(events, after)} ${next}`);
  }

  private callNextPlayer(state: State): void {
    if (!state.over) say(describeTurn(state, this.rollsAgain), { interrupt: false });
  }

  private clearPrompts(): void {
    clearTimeout(this.nudgeTimer);
    this.isNudging = false;
    this.obstacle = undefined;
    this.onTap = undefined;
  }
}
