// The page as a player meets it. Any error, or any request elsewhere, fails the test.
import { test as base, expect } from "@playwright/test";
import { Game } from "../support/engine.mjs";
import { serve } from "../support/server.mjs";

/** Real touches, several at once. A finger is a small contact unless it is given a radius. */
class Hands {
  touches = new Map();

  constructor(session) {
    this.session = session;
  }

  send(type, touchPoints = [...this.touches.values()]) {
    // The events carry their own times, so that a slow machine cannot turn a tap into a hold.
    this.time = (this.time ?? Date.now()) + 10;
    return this.session.send("Input.dispatchTouchEvent", {
      type,
      touchPoints,
      timestamp: this.time / 1000,
    });
  }

  pause(milliseconds) {
    this.time += milliseconds;
  }

  down(id, [x, y], radius = 8) {
    this.touches.set(id, { id, x, y, radiusX: radius, radiusY: radius });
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

  async tap(point, id = 9) {
    await this.down(id, point);
    await this.up(id);
  }
}

export const SIZES = [
  [375, 553],
  [390, 844],
  [844, 390],
  [768, 954],
  [820, 1180],
  [1280, 800],
];

export async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

export class Table {
  constructor(page, url) {
    Object.assign(this, {
      page,
      url,
      main: page.locator("main"),
      dialog: page.getByRole("dialog").last(),
      canvas: page.locator("main .board canvas"),
      status: page.locator(".status"),
      notice: page.locator(".notice"),
    });
  }

  /** Opens an address or a game, in a browser that has these settings unless it has others. */
  async open(what = "", settings = {}, lineUp = undefined) {
    const stored = {
      settings: JSON.stringify({ pace: "fast", forLittleOnes: { pace: "fast" }, ...settings }),
      "line-up": JSON.stringify(lineUp),
      current: what.save?.(),
    };
    await this.page.addInitScript((first) => {
      try {
        if (sessionStorage.isSeeded) return;
        sessionStorage.isSeeded = true;
        for (const [key, value] of Object.entries(first))
          if (value) localStorage[`chinczyk:${key}`] ??= value;
      } catch {}
    }, stored);
    await this.page.goto(this.url + (what.save ? "" : what));
    await this.settled();
  }

  /** Follows a link in the page that is open. */
  async follow(address) {
    await this.page.goto(this.url + address);
    await this.page.waitForFunction(() => !location.hash);
    return this.settled();
  }

  async settled() {
    const phase = await this.page.waitForFunction(
      () => document.querySelector("main:not([data-phase=busy])")?.dataset.phase,
    );
    return phase.jsonValue();
  }

  position = () => this.main.getAttribute("data-position");
  expectPosition = (text) => expect(this.main).toHaveAttribute("data-position", text);
  expectPhase = (phase) => expect(this.main).toHaveAttribute("data-phase", phase);
  stored = () => this.page.evaluate(() => ({ ...localStorage }));
  autosave = async () => (await this.stored())["chinczyk:current"];
  game = async () => Game.load(await this.autosave());
  button = (name) => this.page.getByRole("button", { name, exact: true }).last();
  hands = async () => new Hands(await this.page.context().newCDPSession(this.page));

  /** A person's pace: quicker taps in one place are a double tap. */
  breathe = () => this.page.waitForTimeout(500);

  async roll() {
    await this.page.locator("#roll").tap();
    return this.settled();
  }

  async move(from) {
    await this.page.locator(`[data-from="${from}"]`).tap();
    return this.settled();
  }

  async pointOf([row, column], size = 11) {
    const { x, y, width } = await this.canvas.boundingBox();
    return [x + (width * (column + 0.8)) / (size + 0.6), y + (width * (row + 0.8)) / (size + 0.6)];
  }

  async tapCell(cell, size) {
    await this.page.touchscreen.tap(...(await this.pointOf(cell, size)));
  }

  /** By the keyboard, which no guard and no double-tap shield holds up. */
  async fromMenu(...names) {
    await this.page.locator("#menu").press("Enter");
    for (const name of names)
      await this.dialog.getByRole("button", { name, exact: true }).press("Enter");
  }

  /** With the dialog for opening a game on top. */
  async upload(bytes) {
    await this.page
      .locator("#file")
      .setInputFiles({ name: "game.txt", mimeType: "text/plain", buffer: Buffer.from(bytes) });
  }

  /** Holds a finger on an element, slides it left or right, and lifts it. */
  async holdAndSlide(locator, milliseconds, distance, radius) {
    await this.breathe();
    const [hands, [x, y]] = [await this.hands(), await centreOf(locator)];
    await hands.down(0, [x, y], radius);
    // Really held: a touch that is dated before the page was loaded gets the time zero.
    await this.page.waitForTimeout(milliseconds);
    hands.pause(milliseconds);
    await hands.slide(0, [x + distance, y]);
    await hands.up(0);
  }

  /** Plays the people's turns to the end. */
  async playOut() {
    for (let phase = await this.settled(); phase !== "over"; phase = await this.settled())
      await this.page
        .locator(phase === "roll" ? "#roll" : "[data-from]")
        .last()
        .tap();
  }
}

export const test = base.extend({
  site: [
    async ({ browserName: _ }, use) => {
      const site = await serve();
      await use(site);
      await site.close();
    },
    { scope: "worker" },
  ],
  table: async ({ page, context, site }, use) => {
    const faults = [];
    context.on("weberror", (fault) => faults.push(fault.error().stack));
    context.on(
      "console",
      (message) => message.text().includes("Content Security") && faults.push(message.text()),
    );
    context.on(
      "request",
      (request) =>
        /^(blob:)?http:\/\/127\.0\.0\.1:/.test(request.url()) || faults.push(request.url()),
    );
    await use(new Table(page, site.url));
    expect(faults).toEqual([]);
  },
});

export { expect };
