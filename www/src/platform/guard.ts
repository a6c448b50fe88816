const HOLD = 600;
/** A finger that is held still trembles by less than this, in CSS pixels. */
const TREMBLE = 18;
const SLIDE = 56;
/** A resting hand can drift as far as a slide goes, but it takes longer. */
const LONGEST_SLIDE = 1500;
const LONGEST_HOLD = 6000;

interface Finger {
  x: number;
  y: number;
  age: number;
}

/** Keeps a button from a small child: the finger must be held still on it, and then slide. */
export class Guard {
  isOpen = false;
  private readonly start: Finger;
  private leftAt?: number;

  constructor(
    private readonly control: HTMLElement,
    finger: Finger,
  ) {
    this.start = { ...finger };
    control.dataset.guard = "held";
  }

  /** False once this touch can no longer open it. */
  allows({ x, y, age }: Finger): boolean {
    const distance = Math.hypot(x - this.start.x, y - this.start.y);
    if (distance >= TREMBLE) this.leftAt ??= age;
    this.isOpen = distance >= SLIDE;
    const { leftAt } = this;
    return (
      leftAt === undefined ||
      (leftAt >= HOLD && leftAt < LONGEST_HOLD && age - leftAt < LONGEST_SLIDE)
    );
  }

  /** After a failed try, the style sheet shows how it is done. */
  end(hasOpened: boolean): void {
    this.control.dataset.guard = hasOpened ? "" : "told";
  }
}
