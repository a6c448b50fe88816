// The replay's board: where in the recording it stands, and playing it back.
import { type Art, dot, group, line, pen, put } from "../../board/art.ts";
import { Painter } from "../../board/canvas.ts";
import { landing, pool, trace } from "../../board/marks.ts";
import { GOLD, INK, WHITE } from "../../board/palette.ts";
import { Scene } from "../../board/scene.ts";
import { findEvent } from "../../engine.ts";
import { Runner } from "../../platform/clock.ts";
import { EFFECTS } from "../../presenter/effects.ts";
import { Presenter, type PresenterParts } from "../../presenter/presenter.ts";
import type { RollReview } from "../../whole-engine.ts";
import type { Recording } from "./recording.ts";

const BETTER = group(
  dot(0, 0, 0.24, GOLD, pen(INK, 0.04)),
  line("M-.11 0L-.03 .09L.11-.09", INK, 0.06),
);
const PLAYED = group(
  dot(0, 0, 0.24, WHITE, pen(INK, 0.04)),
  line("M-.08-.08L.08 .08M.08-.08L-.08 .08", INK, 0.06),
);

export class Playback {
  readonly painter = new Painter();
  /** How many rolls lie behind the position on the board. */
  at = 0;
  isPlaying = false;
  /** The next roll, when the board shows its played and its better move. */
  compared?: RollReview;
  private readonly runner = new Runner();
  private readonly presenter: Presenter;

  constructor(
    readonly recording: Recording,
    private readonly parts: Omit<PresenterParts, "board" | "sceneOf" | "effects">,
  ) {
    this.presenter = new Presenter({
      ...parts,
      board: this.painter,
      effects: () => EFFECTS,
      sceneOf: (state) => new Scene(state),
      changed: () => {},
    });
  }

  /** The number of the roll that is in view, which stepping goes on from. */
  get shown(): number {
    return this.compared ? this.at + 1 : this.at;
  }

  goTo(rolls: number): void {
    this.pause();
    this.standAt(rolls);
  }

  compare(index: number, roll: RollReview): void {
    this.goTo(index);
    const { state, moves } = this.recording.choosing(index);
    const scene = new Scene(state);
    const [under, over]: [Art[], Art[]] = [[], []];
    for (const { from, to } of moves.filter(
      (move) => move.from === roll.from || move.from === roll.best,
    )) {
      const [start, end] = [
        scene.pieceOn(roll.color, from)?.at ?? ([0, 0] as const),
        scene.layout.stone(roll.color, to),
      ];
      under.push(put(landing(roll.color), end), put(pool(roll.color, from === roll.best), start));
      over.push(
        ...[start, end].map(([x, y]) =>
          put(from === roll.best ? BETTER : PLAYED, [x + 0.25, y - 0.25]),
        ),
      );
    }
    this.painter.show(scene.layout.size, () => scene.draw(undefined, under, over));
    this.compared = roll;
  }

  togglePlaying(): void {
    if (this.isPlaying) {
      this.goTo(this.at);
      return;
    }
    this.isPlaying = true;
    this.standAt(this.at < this.recording.rolls.length ? this.at : 0);
    const playToEnd = async (signal: AbortSignal): Promise<void> => {
      while (this.at < this.recording.rolls.length) {
        await this.presenter.play(this.recording.step(this.at), signal);
        this.standAt(this.at + 1);
      }
    };
    this.runner.start(playToEnd, () => this.goTo(this.at));
  }

  dispose(): void {
    this.pause();
    this.painter.restyle();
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
    const scene = new Scene(this.recording.after(this.at).state);
    this.painter.show(scene.layout.size, () => scene.draw(undefined, move && trace(scene, move)));
    this.parts.changed();
  }
}
