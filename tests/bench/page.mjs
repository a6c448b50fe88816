// Measures the built site in Chromium.
import { playedGame } from "../support/engine.mjs";
import { measureFirstVisit } from "./first-visit.mjs";
import { browser, inTab, quantile, seconds, site } from "./tabs.mjs";
import { measureComputers, measureFrames } from "./turns.mjs";

async function measureReview() {
  for (const rolls of [85, 170, 340]) {
    const game = playedGame({ seed: "7" }, rolls);
    const times = [];
    for (let run = 0; run < 3; run++) {
      const time = await inTab({ game, locale: "en" }, async (page) => {
        await page.goto(site.url);
        await page.click("#menu");
        await page.click("role=button[name='More']");
        const review = await page.waitForSelector("role=button[name='Review']");
        const started = performance.now();
        await review.click();
        await page.waitForFunction(() => document.querySelector(".graph"));
        return performance.now() - started;
      });
      times.push(time);
    }
    const played = game.history().filter(([action]) => action.kind === "rolled").length;
    console.log(
      `Review of ${played} rolls of four players, from the click to the graph: ${seconds(quantile(times, 0.5))}`,
    );
  }
}

for (const measure of [measureFirstVisit, measureComputers, measureFrames, measureReview])
  await measure();
await browser.close();
await site.close();
