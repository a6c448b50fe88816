// Draws the app icons and the README's pictures from the built site.
import { readFileSync, writeFileSync } from "node:fs";
import { launch } from "../tests/support/chromium.mjs";
import { Game, gameAddress, MIDDLE_GAME, seedRolling } from "../tests/support/engine.mjs";
import { withPalette } from "../tests/support/png.mjs";
import { serve } from "../tests/support/server.mjs";

const [site, browser] = [await serve(), await launch()];

for (const size of [192, 512]) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  await page.setContent(
    `<style>* { margin: 0 } svg { display: block }</style>${readFileSync("dist/icon.svg")}`,
  );
  writeFileSync(`www/public/icon-${size}.png`, withPalette(await page.screenshot()));
}

const seats = {
  red: { name: "Zosia" },
  green: { name: "Tata" },
  blue: { name: "Babcia" },
  yellow: { bot: "gentle" },
};
const game = new Game({ position: MIDDLE_GAME, seats, seed: seedRolling(4) });
game.roll();
const garden = new Game({
  position: "red:4,26 blue:7,25 turn:red",
  rules: "garden",
  seats: { red: { name: "Zosia" }, blue: { bot: "gentle" } },
});
garden.roll(3);

for (const [name, width, height, shown] of [
  ["phone", 390, 740, garden],
  ["tablet", 1100, 740, game],
]) {
  const page = await browser.newPage({
    viewport: { width, height },
    locale: "pl",
    reducedMotion: "reduce",
  });
  await page.goto(site.url + gameAddress(shown));
  await page.waitForSelector("html[data-font] [data-from]");
  await page.waitForTimeout(1000);
  await page.screenshot({ path: `docs/${name}.png` });
}

await browser.close();
await site.close();
