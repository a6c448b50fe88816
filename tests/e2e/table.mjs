// The page as a player meets it. Any error, or any request elsewhere, fails the test.
import { test as base, expect } from "@playwright/test";
import { serve } from "../support/server.mjs";

// Written out apart from the page's geometry, so that taps check where it draws.
const RED_TRACK = [
  [10, 4],
  [9, 4],
  [8, 4],
  [7, 4],
  [6, 4],
  [6, 3],
  [6, 2],
  [6, 1],
  [6, 0],
  [5, 0],
  [4, 0],
  [4, 1],
  [4, 2],
  [4, 3],
  [4, 4],
  [3, 4],
  [2, 4],
  [1, 4],
  [0, 4],
  [0, 5],
  [0, 6],
  [1, 6],
  [2, 6],
  [3, 6],
  [4, 6],
  [4, 7],
  [4, 8],
  [4, 9],
  [4, 10],
  [5, 10],
  [6, 10],
  [6, 9],
  [6, 8],
  [6, 7],
  [6, 6],
  [7, 6],
  [8, 6],
  [9, 6],
  [10, 6],
  [10, 5],
];
const CORNERS = {
  red: { behind: 0, yard: [8, 0.8], base: (n) => [10 - n, 5] },
  green: { behind: 10, yard: [0.8, 0.8], base: (n) => [5, n] },
  blue: { behind: 20, yard: [0.8, 8], base: (n) => [n, 5] },
  yellow: { behind: 30, yard: [8, 8], base: (n) => [5, 10 - n] },
};

export function cellOf(color, step) {
  const { behind, yard, base } = CORNERS[color];
  return step === 0 ? yard : step > 40 ? base(step - 40) : RED_TRACK[(step - 1 + behind) % 40];
}

export class Table {
  constructor(page, url) {
    Object.assign(this, {
      page,
      url,
      main: page.locator("main"),
      dialog: page.getByRole("dialog").last(),
    });
  }

  async open(address = "", settings = {}) {
    await this.page.addInitScript(
      (first) => {
        try {
          localStorage["chinczyk:settings"] ??= JSON.stringify(first);
        } catch {}
      },
      { pace: "fast", ...settings },
    );
    await this.page.goto(this.url + address);
    await this.settled();
  }

  async settled() {
    await this.page.waitForFunction(() => document.querySelector("main").dataset.phase !== "busy");
    return this.main.getAttribute("data-phase");
  }

  position = () => this.main.getAttribute("data-position");
  expectPosition = (text) => expect(this.main).toHaveAttribute("data-position", text);
  expectPhase = (phase) => expect(this.main).toHaveAttribute("data-phase", phase);
  stored = () => this.page.evaluate(() => ({ ...localStorage }));
  autosave = async () => (await this.stored())["chinczyk:current"];
  button = (name) => this.page.getByRole("button", { name, exact: true }).last();

  async roll() {
    await this.page.locator("#roll").tap();
    return this.settled();
  }

  async move(from) {
    await this.page.locator(`[data-from="${from}"]`).tap();
    return this.settled();
  }

  async pointOf([row, column]) {
    const { x, y, width } = await this.main.locator("canvas").boundingBox();
    return [x + (width * (column + 0.8)) / 11.6, y + (width * (row + 0.8)) / 11.6];
  }

  async tapCell(cell) {
    await this.page.touchscreen.tap(...(await this.pointOf(cell)));
  }

  async fromMenu(name) {
    await this.page.locator("#menu").click();
    await this.button(name).click();
  }

  async upload(text) {
    await this.page.locator("#menu").click();
    await this.page
      .locator("#file")
      .setInputFiles({ name: "game.txt", mimeType: "text/plain", buffer: Buffer.from(text) });
  }

  /** Holds a finger on an element, slides it left or right, and lifts it. */
  async holdAndSlide(locator, milliseconds, distance) {
    const { x, y, width, height } = await locator.boundingBox();
    const session = await this.page.context().newCDPSession(this.page);
    const started = Date.now() / 1000;
    // The events carry their own times, so that a slow machine cannot turn a swipe into a hold.
    const touch = (type, offset, after) =>
      session.send("Input.dispatchTouchEvent", {
        type,
        timestamp: started + after / 1000,
        touchPoints: type === "touchEnd" ? [] : [{ x: x + width / 2 + offset, y: y + height / 2 }],
      });
    await touch("touchStart", 0, 0);
    await this.page.waitForTimeout(milliseconds);
    await touch("touchMove", distance, milliseconds);
    await touch("touchEnd", distance, milliseconds + 20);
  }

  /** Plays the people's turns to the end. */
  async playOut(move = () => this.page.locator("[data-from]").last().tap()) {
    for (let phase = await this.settled(); phase !== "over"; phase = await this.settled()) {
      await (phase === "roll" ? this.page.locator("#roll").tap() : move());
    }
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
