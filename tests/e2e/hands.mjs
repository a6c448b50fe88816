/** What an iPad reports, in CSS pixels. */
export const [FLAT_FINGER_WIDTH, PALM_WIDTH] = [125, 150];

/**
 * Real touches, several at once. The events carry their own times, so no test has to wait for a
 * pause, and a slow machine cannot turn a tap into a hold.
 */
export class Hands {
  touches = new Map();
  time = 0;

  constructor(session) {
    this.session = session;
  }

  send(type, touchPoints = [...this.touches.values()]) {
    this.time += 10;
    return this.session.send("Input.dispatchTouchEvent", {
      type,
      touchPoints,
      timestamp: this.time / 1000,
    });
  }

  pause(milliseconds) {
    this.time += milliseconds;
  }

  /** Long enough that the next touch repeats nothing. */
  rest() {
    this.time = Math.max(this.time + 2000, Date.now());
  }

  /** A fingertip, unless it is given another width in CSS pixels. */
  down(id, [x, y], width = 16) {
    this.touches.set(id, { id, x, y, radiusX: width / 2, radiusY: width / 2 });
    return this.send("touchStart");
  }

  async slide(id, [x, y]) {
    const from = this.touches.get(id);
    for (const share of [0.5, 1]) {
      this.touches.set(id, {
        ...from,
        x: from.x + (x - from.x) * share,
        y: from.y + (y - from.y) * share,
      });
      await this.send("touchMove");
    }
  }

  up(id) {
    const lifted = this.touches.get(id);
    this.touches.delete(id);
    return this.send("touchEnd", [lifted]);
  }

  async tap(point, width = undefined) {
    await Promise.all([this.down(9, point, width), this.up(9)]);
  }
}
