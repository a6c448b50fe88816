// A position as a picture. Whatever is at rest stays inside its own square.
import type { Color, State } from "../engine.ts";
import { animal, GROUND_SHADOW, type Mood } from "./animals.ts";
import { type Art, between, box, dot, group, type Point, pen, put } from "./art.ts";
import { backdrop, tile, wedge } from "./backdrop.ts";
import { Layout, seatOf } from "./layout.ts";
import { CREAM, GOLD, HUES, WHITE } from "./palette.ts";
import { SHIELD, STAR, WALL } from "./symbols.ts";

export interface Piece {
  color: Color;
  step: number;
  at: Point;
  mood: Mood;
  scale: number;
  /** Above its shadow. */
  lift?: number;
  /** Above 0 it is flattened, below 0 stretched. */
  squash?: number;
  /** Degrees. */
  turn?: number;
  /** It is on the move, so above the others and no part of a barrier. */
  isLoose?: boolean;
}

export class Scene {
  readonly layout: Layout;
  readonly pieces: Piece[];

  constructor(readonly state: State) {
    const layout = new Layout(state.rules);
    this.layout = layout;
    this.pieces = state.players.flatMap((color) =>
      (state.pawns[color] ?? []).map((step, slot): Piece => {
        const isAwake = color === state.turn && !state.over;
        const isHome = layout.baseSteps.includes(step);
        const mood = isHome ? "happy" : step > 0 || isAwake ? "calm" : "asleep";
        const at = step === 0 ? layout.yardSpot(color, slot) : layout.square(color, step);
        return { color, step, at, mood, scale: step === 0 ? layout.yard.scale : 0.98 };
      }),
    );
  }

  /** The piece that would move from a step. */
  pieceOn(color: Color, step: number): Piece | undefined {
    return this.pieces.filter((piece) => piece.color === color && piece.step === step).at(-1);
  }

  /** `change` poses pieces, `under` lies on the squares, and `over` above everything. */
  draw(
    change?: (piece: Piece) => Partial<Piece> | false | undefined,
    under: Art[] = [],
    over: Art[] = [],
  ): Art {
    const { layout, state } = this;
    const pieces = this.pieces.map((piece) => ({ ...piece, ...change?.(piece) }));
    const resting = pieces.filter((piece) => !piece.isLoose);
    // Whoever is playing stays on top.
    const isPlaying = ({ color }: Piece): number => Number(color === state.turn);
    const loose = pieces
      .filter((piece) => piece.isLoose)
      .sort((a, b) => isPlaying(a) - isPlaying(b));
    return group(
      backdrop(layout, state.players),
      !state.over && this.turnMark(),
      ...state.players.map((color) => this.lights(color, resting)),
      // An animal would be lost on a square of its own colour.
      ...resting.map(({ step, at }) => step === 1 && dot(...at, 0.43, CREAM)),
      ...under,
      ...resting.map((piece) => this.restingPiece(piece, resting)),
      ...loose.map((piece) => this.figure(piece)),
      ...over,
    );
  }

  private turnMark(): Art {
    const { turn } = this.state;
    const { width } = this.layout.yard;
    const frame = (ink: string, thickness: number): Art =>
      box(width - 0.03, width - 0.03, width / 6.5, undefined, pen(ink, thickness));
    return put(
      group(frame(HUES[turn].edge, width / 19), frame(WHITE, width / 32)),
      this.layout.yardCentre(turn),
    );
  }

  /** The base lights up as it fills, and so does its quarter of the centre. */
  private lights(color: Color, pieces: Piece[]): Art {
    const home = pieces.filter(
      (piece) => piece.color === color && this.layout.baseSteps.includes(piece.step),
    );
    const share = home.length / this.state.rules.pawns;
    const { baseSteps } = this.layout;
    const [first = [0, 0], last = first] = [baseSteps[0], baseSteps.at(-1)].map((step = 0) =>
      this.layout.square(color, step),
    );
    const halo = box(1, baseSteps.length, 0.26, undefined, {
      ...pen(GOLD, 0.04 + 0.1 * share),
      alpha: 0.45 + 0.55 * share,
    });
    const glow: Art = {
      key: "glow",
      span: 1,
      draw: () => group(tile("#fff3b8", GOLD), box(0.88, 0.88, 0.22, undefined, pen(GOLD, 0.09))),
    };
    return group(
      share > 0 && put(halo, between(first, last, 0.5), 1, 90 * seatOf(color)),
      ...home.map(({ at }) => put(glow, at)),
      share > 0 && wedge(color, HUES[color].body, 0.35 + 0.65 * share),
      color === this.state.players.at(-1) &&
        (this.state.places.length > 0 ? put(STAR, [0, 0], 0.55) : dot(0, 0, 0.1, CREAM)),
    );
  }

  /** Two on one square are a barrier: they stand side by side, behind a wall. */
  private restingPiece(piece: Piece, all: Piece[]): Art {
    const pair = all.filter(
      ({ color, step }) => step > 0 && color === piece.color && step === piece.step,
    );
    if (pair.length < 2) return this.figure(piece);
    const [[x, y], isSecond] = [piece.at, pair[1] === piece];
    const at: Point = [x + (isSecond ? 0.2 : -0.2) * piece.scale, y - 0.13];
    return group(
      this.figure({ ...piece, at, scale: 0.6 * piece.scale }),
      isSecond && put(WALL, [x, y + 0.25], piece.scale),
    );
  }

  private figure({ color, at: [x, y], mood, scale, lift = 0, squash = 0, turn = 0 }: Piece): Art {
    const [wide, tall] = [scale * (1 + squash), scale * (1 - squash)];
    // Its feet stay on the ground as it is squashed, and its head on the canvas as it hops.
    const top = Math.max(y - lift + 0.45 * scale * squash, tall / 2 - this.layout.span / 2);
    const shield = this.state.rules.shielded.includes(color) && put(SHIELD, [0.3, 0.29], 0.4);
    return group(put(GROUND_SHADOW, [x, y], scale / (1 + lift)), {
      at: [x, top],
      scale: [wide, tall],
      turn,
      parts: [animal(color, mood), shield],
    });
  }
}
