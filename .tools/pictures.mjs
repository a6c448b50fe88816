// Draws the app icons from `icon.svg`, and the README's screenshot from the built site.
import { readFileSync } from "node:fs";
import { launch } from "../tests/support/chromium.mjs";
import { Game, gameAddress, MIDDLE_GAME } from "../tests/support/engine.mjs";
import { serve } from "../tests/support/server.mjs";

const [site, browser] = [await serve(), await launch()];

for (const size of [192, 512]) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  await page.setContent(
    `<style>* { margin: 0 } svg { display: block }</style>${readFileSync("www/public/icon.svg")}`,
  );
  await page.screenshot({ path: `www/public/icon-${size}.png` });
}

const seats = {
  red: { name: "Zosia" },
  green: { name: "Tata" },
  blue: { name: "Babcia" },
  yellow: { bot: "gentle" },
};
const game = new Game({ position: MIDDLE_GAME, seats });
game.roll(4);
const page = await browser.newPage({ viewport: { width: 1100, height: 680 }, locale: "pl" });
await page.goto(site.url + gameAddress(game));
await page.waitForSelector("[data-from]");
await page.screenshot({ path: "docs/screenshot.png" });

await browser.close();
await site.close();
