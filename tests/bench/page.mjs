// Measures the built site: its weight, its first visit on a slow line, its frames, its
// idleness and its review.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { recordActivity } from "../support/activity.mjs";
import { launch } from "../support/chromium.mjs";
import { Game, gameAddress, MIDDLE_GAME, playedGame, positionAddress } from "../support/engine.mjs";
import { ROOT, serve } from "../support/server.mjs";

const SLOW_LINE = {
  offline: false,
  latency: 150,
  downloadThroughput: 1.6e6 / 8,
  uploadThroughput: 0.75e6 / 8,
};
const quantile = (values, share) =>
  [...values].sort((a, b) => a - b)[Math.floor(share * (values.length - 1))];
const kilobytes = (sizes) => `${(sizes.reduce((sum, size) => sum + size) / 1000).toFixed(1)} KB`;

const [site, browser] = [await serve(), await launch()];

async function newTab(script, options) {
  const context = await browser.newContext({
    locale: "pl",
    viewport: { width: 390, height: 844 },
    deviceScaleFactor: 2,
    ...options,
  });
  const page = await context.newPage();
  if (script) await page.addInitScript(script);
  return { page, devtools: await context.newCDPSession(page) };
}

const files = readdirSync(join(ROOT, "dist"), { recursive: true, withFileTypes: true }).filter(
  (entry) => entry.isFile(),
);
const gzipped = (file) => gzipSync(readFileSync(join(file.parentPath, file.name))).length;
const weights = files.filter((file) => file.name.endsWith(".bin"));
console.log(`Whole site, gzipped: ${kilobytes(files.map(gzipped))}`);
console.log(`Weights, gzipped: ${kilobytes(weights.map(gzipped))}`);

const readyTimes = [];
for (let visit = 0; visit < 7; visit++) {
  const { page, devtools } = await newTab(
    () => {
      const check = () => {
        if (document.querySelector("main[data-phase=roll]")) window.readyAt ??= performance.now();
      };
      new MutationObserver(check).observe(document, { subtree: true, attributes: true });
    },
    { serviceWorkers: "block" },
  );
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", SLOW_LINE);
  site.sent.length = 0;
  await page.goto(site.url + positionAddress(MIDDLE_GAME));
  readyTimes.push(await (await page.waitForFunction(() => window.readyAt)).jsonValue());
  await page.context().close();
}
console.log(
  `Gzipped bytes until the first roll: ${kilobytes(site.sent.map(({ bytes }) => bytes))} in ${site.sent.length} files`,
);
console.log(
  `Die ready at 1.6 Mbit/s and 150 ms, median of ${readyTimes.length}: ${(quantile(readyTimes, 0.5) / 1000).toFixed(2)} s`,
);

const { page, devtools } = await newTab(() => {
  window.frameTimes = [];
  const request = window.requestAnimationFrame;
  window.requestAnimationFrame = (draw) =>
    request((time) => {
      const started = performance.now();
      draw(time);
      window.frameTimes.push(performance.now() - started);
    });
});
const seats = Object.fromEntries(
  ["red", "green", "blue", "yellow"].map((color) => [color, { bot: "expert" }]),
);
await page.goto(site.url + gameAddress(new Game({ position: MIDDLE_GAME, seats, seed: "1" })));
await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
await page.waitForTimeout(40_000);
const frames = await page.evaluate(() => window.frameTimes);
const [middle, tail] = [0.5, 0.95].map((share) => quantile(frames, share).toFixed(1));
console.log(
  `Script time of ${frames.length} frames, CPU slowed 4 times: median ${middle} ms, 95th percentile ${tail} ms`,
);
await page.context().close();

const { page: idle } = await newTab(recordActivity);
await idle.goto(site.url + positionAddress(MIDDLE_GAME));
// The timer of the one nudge is set as the wait begins.
await idle.waitForTimeout(1000);
await idle.evaluate(() => window.calls.splice(0));
await idle.waitForTimeout(15_000);
console.log(
  `Timers set and canvas drawings in 15 s of waiting: ${await idle.evaluate(() => window.calls.length)}`,
);
await idle.context().close();

for (const rolls of [85, 170, 340]) {
  const game = playedGame({ seed: "7" }, rolls);
  const times = [];
  for (let run = 0; run < 3; run++) {
    const { page } = await newTab(undefined, { locale: "en" });
    await page.goto(site.url + gameAddress(game));
    await page.click("#menu");
    const review = await page.waitForSelector("role=button[name='Review']");
    const started = performance.now();
    await review.click();
    await page.waitForFunction(() => document.querySelector(".graph"));
    times.push((performance.now() - started) / 1000);
    await page.context().close();
  }
  const played = game.history().filter(([action]) => action.kind === "rolled").length;
  console.log(
    `Review of ${played} rolls of four players, from the click to the graph: ${quantile(times, 0.5).toFixed(2)} s`,
  );
}

await browser.close();
await site.close();
