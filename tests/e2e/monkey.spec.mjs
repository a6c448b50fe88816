import { Game } from "../support/engine.mjs";
import { seededRandom } from "../support/random.mjs";
import { expect, test } from "./table.mjs";

test.use({ reducedMotion: "no-preference" });

const KEYS = [
  "Space",
  "Space",
  "Enter",
  "Enter",
  "Tab",
  "Shift+Tab",
  "ArrowLeft",
  "ArrowDown",
  "1",
  "2",
  "4",
  "6",
  "Escape",
  "Escape",
  "?",
  "u",
  "y",
  "h",
  "f",
  "p",
  "m",
];
const SIZES = [
  [390, 844],
  [844, 390],
  [320, 568],
  [700, 700],
];

function look() {
  const { phase, position } = document.querySelector("main").dataset;
  const top = [...document.querySelectorAll("main, dialog")].at(-1);
  const boxes = [
    ...top.querySelectorAll(
      "#roll, #play, [data-from], [data-face], #again, dialog :is(button, input)",
    ),
  ].map((part) => part.getBoundingClientRect());
  const targets = boxes
    .map(({ x, y, width, height }) => [x + width / 2, y + height / 2])
    .filter(([, y]) => y > 0 && y < innerHeight);
  return { phase, position, targets, save: localStorage["chinczyk:current"] };
}

// Four runs of 500, so that they share the workers.
for (const [seed, settings] of [
  {},
  { counting: true, speech: true },
  { tableMode: true, hints: true },
  { realDie: true, autoMove: true },
].entries()) {
  test(`500 random taps, drags, second fingers, keys, Backs, resizes and reloads lose nothing, with ${JSON.stringify(settings)}`, async ({
    table,
    page,
  }) => {
    const random = seededRandom(seed);
    const pick = (items) => items[random(items.length)];
    // These leave the page for a window of the browser's own.
    await page.addInitScript(() => {
      window.print = () => {};
      Element.prototype.requestFullscreen = async () => {};
    });
    page.on("filechooser", () => {});
    const seats = { green: { bot: pick(["gentle", "expert"]) } };
    await table.open(
      new Game({
        seed: `${seed}`,
        players: ["red", "green", "blue"],
        seats,
        rules: { pawns: 2, enterOn: "any" },
      }),
      settings,
    );

    const hands = await table.hands();
    const saves = new Set();
    for (let action = 1; action <= 500; action++) {
      const { position, save, targets } = await page.evaluate(look);
      expect(Game.load(save).position(), `action ${action}`).toBe(position);
      saves.add(save);
      const [kind, { width, height }] = [random(100), page.viewportSize()];
      const anywhere = () => [random(width), random(height)];
      const aimed = () => (targets.length > 0 ? pick(targets) : anywhere());
      hands.time = Date.now();
      if (kind < 35) await hands.tap(aimed());
      else if (kind < 52) await hands.tap(anywhere());
      else if (kind < 60) {
        await hands.down(1, aimed());
        await hands.slide(1, anywhere());
        await hands.up(1);
      } else if (kind < 66)
        await (hands.touches.has(2) ? hands.up(2) : hands.down(2, aimed(), pick([8, 60])));
      // Never out of the page: only with the page's own entry on top.
      else if (kind < 70)
        await page.evaluate(() => document.querySelector("dialog") && history.back());
      else if (kind < 96) await page.keyboard.press(pick(KEYS));
      else if (kind < 98)
        await page.setViewportSize(pick(SIZES.map(([width, height]) => ({ width, height }))));
      else await page.reload().then(() => page.waitForSelector(".bar"));

      if (action % 50 > 0) continue;
      // It has not stuck if, with the sheets closed, it comes to rest or the computers play on.
      await expect(async () => {
        await page.keyboard.press("Escape");
        await page.keyboard.press("f");
        const now = await page.evaluate(look);
        expect(now.phase !== "busy" || now.save !== save).toBe(true);
      }).toPass({ timeout: 20_000, intervals: [100] });
    }
    expect(saves.size).toBeGreaterThan(5);
  });
}
