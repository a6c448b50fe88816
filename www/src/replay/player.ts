// The replay's board: where in the recording it stands, and playing it back.
import { BoardCanvas } from "../board/canvas.ts";
import { Motion } from "../board/motion.ts";
import { sceneOf, trail, verdict, withArt } from "../board/scene.ts";
import { findEvent, Game, type RollReview } from "../engine.ts";
import { refresh } from "../refresh.ts";
import { paced } from "../storage/settings.ts";
import { Runner, wait } from "../timing.ts";
import type { Recording } from "./recording.ts";

export class Player {
  readonly canvas = new BoardCanvas();
  /** How many rolls lie behind the position on the board. */
  at = 0;
  isPlaying = false;
  /** The next roll, when the board shows its played and its better move. */
  compared?: RollReview;
  private readonly runner = new Runner();

  constructor(readonly recording: Recording) {}

  goTo(rolls: number): void {
    this.pause();
    this.standAt(rolls);
  }

  compare(index: number, roll: RollReview): void {
    this.goTo(index);
    const game = this.recording.choosing(index);
    const [state, moves] = [game.state(), game.legalMoves()];
    const drawn = [roll.from, roll.best].flatMap((from) =>
      moves.filter((move) => move.from === from),
    );
    const steps = state.pawns[roll.color] ?? [];
    const lines = drawn.map((move) =>
      verdict({ ...move, color: roll.color }, steps, move.from === roll.best),
    );
    this.canvas.show(withArt(sceneOf(state), [], lines));
    this.compared = roll;
    refresh();
  }

  togglePlaying(): void {
    if (this.isPlaying) {
      this.goTo(this.at);
      return;
    }
    this.isPlaying = true;
    this.standAt(this.at < this.recording.rolls.length ? this.at : 0);
    this.runner.start(
      (signal) => this.playToEnd(signal),
      () => this.goTo(this.at),
    );
  }

  /** The position on the board as a new game. A compared roll waits there for another choice. */
  branch(): Game {
    const { rules, seats } = this.recording.last;
    const game = new Game({ position: this.recording.after(this.at).position(), rules, seats });
    if (this.compared) game.roll(this.compared.die);
    return game;
  }

  dispose(): void {
    this.pause();
    this.canvas.dispose();
    this.recording.free();
  }

  private pause(): void {
    this.runner.stop();
    this.isPlaying = false;
  }

  private standAt(rolls: number): void {
    this.at = Math.max(0, Math.min(this.recording.rolls.length, rolls));
    this.compared = undefined;
    const move = findEvent(this.recording.rolls[this.at - 1]?.events ?? [], "moved");
    this.canvas.show(
      withArt(sceneOf(this.recording.after(this.at).state()), [move && trail(move)]),
    );
    refresh();
  }

  private async playToEnd(signal: AbortSignal): Promise<void> {
    for (const { events } of this.recording.rolls.slice(this.at)) {
      await wait(paced(450), signal);
      await new Motion(this.canvas, signal).move(this.recording.after(this.at).state(), events);
      this.standAt(this.at + 1);
    }
  }
}
