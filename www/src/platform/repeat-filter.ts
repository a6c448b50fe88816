/** So many taps on one control are drumming, not a doubled tap. */
const DRUMMING = 3;
/** A control that is meant to be tapped on and on, such as the die, is held back only this long. */
const LONGEST_HOLD_BACK = 2500;

export interface Tap {
  time: number;
  /** Whether it is in the place of the tap before it. */
  isInPlace: boolean;
  control: unknown;
  /** Whether the control that took the last accepted tap has gone from its place. */
  isReplaced: boolean;
  /** Whether quick taps on this control each mean something. */
  isRepeatable: boolean;
}

/**
 * Tells a fresh tap or key press from one that only repeats the last. A doubled tap counts once,
 * and a control that appears under a tapping finger waits until the finger pauses or moves.
 */
export class RepeatFilter {
  private control: unknown;
  private count = 0;
  private lastTime = -Infinity;
  private acceptedAt = -Infinity;

  /** The longest pauses inside a doubled tap and inside drumming, in milliseconds. */
  constructor(private readonly longestPause: { doubled: number; drumming: number }) {}

  accepts({ time, isInPlace, control, isReplaced, isRepeatable }: Tap): boolean {
    const pause = isInPlace ? time - this.lastTime : Infinity;
    const isDoubled = pause < this.longestPause.doubled;
    const isInSeries = pause < this.longestPause.drumming;
    const isSame = control === this.control;
    this.lastTime = time;
    const isUnmeant = isSame
      ? isDoubled && !isRepeatable
      : isReplaced &&
        (isDoubled || (isInSeries && this.count >= DRUMMING)) &&
        !(isRepeatable && time - this.acceptedAt > LONGEST_HOLD_BACK);
    if (isUnmeant) return false;
    this.count = isSame && isInSeries ? this.count + 1 : 1;
    this.control = control;
    this.acceptedAt = time;
    return true;
  }
}
