// A board's size and squares, as data. Lengths are in squares, from the centre of the board.
import { COLORS, type Color, type Rules } from "../engine.ts";
import { type Point, times } from "./art.ts";

interface Plan {
  /** Red's first quarter of the track, as x and y in turn. The rest is this, turned. */
  quarter: number[];
  base: number;
  yard: {
    /** From the centre of the board to the centre of a yard, along either axis. */
    offset: number;
    width: number;
    /** From the yard's centre to the middle of its pawns, away from the name. */
    shift: number;
    /** Between two waiting pawns. */
    gap: number;
    /** The size of a waiting pawn. */
    scale: number;
  };
}

const PLANS: Record<Rules["board"], Plan> = {
  classic: {
    quarter: [-1, 5, -1, 4, -1, 3, -1, 2, -1, 1, -2, 1, -3, 1, -4, 1, -5, 1, -5, 0],
    base: 4,
    yard: { offset: 3.58, width: 3.86, shift: 0.44, gap: 1.22, scale: 1 },
  },
  small: {
    quarter: [-1, 3, -1, 2, -1, 1, -2, 1, -3, 1, -3, 0],
    base: 2,
    yard: { offset: 2.6, width: 2.02, shift: 0.42, gap: 0.86, scale: 0.72 },
  },
};
const RIM = 0.3;

export function turned([x, y]: Point, quarters: number): Point {
  return quarters === 0 ? [x, y] : turned([-y, x], quarters - 1);
}

export const seatOf = (color: Color): number => COLORS.indexOf(color);

export class Layout {
  /** How many squares the ring has. */
  readonly track: number;
  readonly baseSteps: number[];
  /** The whole board's width. */
  readonly span: number;
  readonly yard: Plan["yard"];
  private readonly plan: Plan;

  constructor(readonly rules: Pick<Rules, "board" | "pawns">) {
    this.plan = PLANS[rules.board];
    this.yard = this.plan.yard;
    this.track = 2 * this.plan.quarter.length;
    this.baseSteps = times(this.plan.base, (index) => this.track + 1 + index);
    this.span = 2 * this.plan.base + 3 + 2 * RIM;
  }

  square(color: Color, step: number): Point {
    const { quarter, base } = this.plan;
    if (step > this.track) return turned([0, this.track + base + 1 - step], seatOf(color));
    const at = (2 * (step - 1)) % quarter.length;
    const quarters = Math.floor((2 * (step - 1)) / quarter.length);
    return turned([quarter[at] ?? 0, quarter[at + 1] ?? 0], seatOf(color) + quarters);
  }

  /** The letter on a square of the base. */
  letter(step: number): string | undefined {
    return "abcd"[this.baseSteps.indexOf(step)];
  }

  yardCentre(color: Color): Point {
    return turned([-this.yard.offset, this.yard.offset], seatOf(color));
  }

  /** The middle of where the pawns wait. */
  nest(color: Color): Point {
    const [x, y] = this.yardCentre(color);
    return [x, y - Math.sign(y) * this.yard.shift];
  }

  yardSpot(color: Color, slot: number): Point {
    const [[x, y], { pawns }, { gap }] = [this.nest(color), this.rules, this.yard];
    const isAlone = slot === pawns - 1 && slot % 2 === 0;
    return [
      x + (isAlone ? 0 : ((slot % 2) - 0.5) * gap),
      y + (pawns > 2 ? (Math.floor(slot / 2) - 0.5) * gap : 0),
    ];
  }

  /** Where the pawn that would move from a step stands. From the yard, the last one goes. */
  origin(color: Color, steps: readonly number[], from: number): Point {
    return from === 0
      ? this.yardSpot(color, Math.max(0, steps.lastIndexOf(0)))
      : this.square(color, from);
  }

  /** The CSS that puts an element's corner on a point of the board. */
  placedAt([x, y]: Point): string {
    return `left:${50 + (100 * x) / this.span}%;top:${50 + (100 * y) / this.span}%`;
  }
}
