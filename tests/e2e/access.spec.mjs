import { readFileSync } from "node:fs";
import { Game, gameAddress, MIDDLE_GAME, playedGame, positionAddress } from "../support/engine.mjs";
import { expect, test } from "./table.mjs";

const AXE = readFileSync(new URL("../node_modules/axe-core/axe.min.js", import.meta.url), "utf8");

test("a whole game is played with the keyboard and accessible names alone", async ({
  table,
  page,
}) => {
  await table.open();
  const focused = page.locator(":focus-visible");
  const tabTo = async (target) => {
    for (let presses = 0; !(await target.and(focused).count()); presses++) {
      expect(presses).toBeLessThan(30);
      await page.keyboard.press("Tab");
    }
  };
  await tabTo(page.getByRole("radio", { name: /Classic/ }));
  await page.keyboard.press("ArrowLeft");
  await expect(page.getByRole("radio", { name: /Preschool/ })).toBeChecked();
  await page.evaluate(() => {
    window.announced = [];
    const region = document.querySelector("[aria-live]");
    const record = (changes) =>
      window.announced.push(...changes.map(({ addedNodes }) => addedNodes[0].textContent));
    new MutationObserver(record).observe(region, { childList: true });
  });
  await tabTo(table.button("Play"));
  await page.keyboard.press("Enter");

  for (let turn = 0; (await table.settled()) !== "over"; turn++) {
    await expect(focused).toHaveAccessibleName(
      /^(Roll the die|From (the yard to the start|square \d+ to|base [a-c] to))/,
    );
    if (turn % 3 === 0) await page.keyboard.press("ArrowRight");
    await page.keyboard.press(turn % 2 ? "Space" : "Enter");
  }
  await expect(focused).toHaveAccessibleName("Play again");

  await expect(page.locator("[aria-live], [role=status], [role=alert]")).toHaveCount(1);
  const announced = (await page.evaluate(() => window.announced)).join("\n");
  const events = Game.load(await table.autosave())
    .history()
    .flat();
  for (const [kind, words] of [
    ["rolled", /rolls \d/g],
    ["moved", /: from /g],
    ["passed", /No move/g],
    ["finished", /wins!/g],
  ]) {
    expect(announced.match(words) ?? []).toHaveLength(
      events.filter((event) => event.kind === kind).length,
    );
  }
});

test("moves say what they do, digits pick them, and the position and keys can be read", async ({
  table,
  page,
}) => {
  await table.open(positionAddress(MIDDLE_GAME, { dice: [4] }));
  await page.keyboard.press("Space");
  await expect(page.locator('[data-from="17"]')).toHaveAccessibleName(
    "From square 17 to 21, captures green",
  );
  await page.keyboard.press("p");
  await expect(page.getByRole("status")).toContainText(
    "Red: 1 in the yard; square 5; square 17; base b. Green: 2 in the yard; square 11 (red’s 21)",
  );
  await page.keyboard.press("?");
  await expect(table.dialog).toContainText("Choose a pawn");
  await page.keyboard.press("Escape");
  await expect(page.locator('[data-from="5"]')).toBeFocused();
  await page.keyboard.press("2");
  await expect(page.getByRole("status")).toHaveText(
    "Red: from square 17 to 21, captures green. Green to roll.",
  );
});

test.describe("in a German browser", () => {
  test.use({ locale: "de-AT" });

  test("the language follows the browser until one is picked", async ({ table, page }) => {
    await table.open();
    await expect(page.locator("html")).toHaveAttribute("lang", "de");
    await table.fromMenu("Einstellungen");
    await page.getByLabel("Sprache").selectOption("pl");
    await expect(table.dialog).toHaveAccessibleName("Ustawienia");
    await page.reload();
    await expect(table.button("Graj")).toBeVisible();
    await expect(page.locator("html")).toHaveAttribute("lang", "pl");
  });
});

test("Polish counts agree with their numbers", async () => {
  const { default: polish } = await import("../../www/src/i18n/languages/pl.ts");
  expect([1, 2, 5, 12, 22, 112, 134].map(polish.games.rolls)).toEqual([
    "1 rzut",
    "2 rzuty",
    "5 rzutów",
    "12 rzutów",
    "22 rzuty",
    "112 rzutów",
    "134 rzuty",
  ]);
});

/** Visits every screen and dialog, and calls `check` on each. */
async function tour(table, settings, check) {
  const { page } = table;
  const { default: t } = await import(`../../www/src/i18n/languages/${settings.language}.ts`);
  const sheet = async (name) => {
    await expect(table.dialog).toBeVisible();
    await check(name);
    await page.keyboard.press("Escape");
  };
  await table.open("", { hints: true, ...settings });
  await check("set-up");
  await table.button(t.setUp.more).click();
  await sheet("house rules");

  await page.goto(table.url + positionAddress(MIDDLE_GAME, { dice: [4] }));
  await table.expectPhase("roll");
  await check("roll");
  await table.roll();
  await page.locator("#hint").click();
  await page.waitForSelector(".chance");
  await check("move");
  await page.locator("#menu").click();
  await sheet("menu");
  for (const name of ["rules", "settings", "share", "position", "keys"]) {
    await table.fromMenu(t.menu[name]);
    await sheet(name);
  }
  await page.goto(`${table.url}#game=1.cut`);
  await sheet("refusal");

  await page.goto(
    table.url +
      gameAddress(
        playedGame({ seed: "4", players: ["red", "yellow"], rules: { pawns: 2, enterOn: "any" } }),
      ),
  );
  await table.expectPhase("over");
  await check("win");
  await table.button(t.menu.review).click();
  await page.getByText(t.review.table).click();
  await check("review");
  await table.button(t.replay.moves).click();
  await check("replay");
  await table.button(t.replay.dice).click();
  await sheet("dice");
  await table.fromMenu(t.menu.games);
  await check("saved games");
  await table.button(t.games.remove).click();
  await sheet("question");
  await page.keyboard.press("Escape");

  await table.fromMenu(t.menu.settings);
  for (const mode of ["tableMode", "realDie"])
    await page.getByRole("switch", { name: t.settings[mode].name }).check();
  await page.keyboard.press("Escape");
  await page.locator("#again").click();
  await check("table mode with a real die");
}

async function expectNoViolations(page, screen) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(AXE);
  const { violations } = await page.evaluate(() =>
    window.axe.run({ resultTypes: ["violations"], rules: { "target-size": { enabled: true } } }),
  );
  expect
    .soft(
      violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ target }) => target)}`),
      screen,
    )
    .toEqual([]);
}

for (const language of ["pl", "en", "de"]) {
  for (const theme of ["light", "dark"]) {
    test(`axe finds nothing on any screen in ${language}, ${theme}`, async ({ table, page }) => {
      await tour(table, { language, theme }, (screen) => expectNoViolations(page, screen));
    });
  }
}

for (const [name, prepare] of Object.entries({
  "at 320 px in forced colours": async (page) => {
    await page.setViewportSize({ width: 320, height: 568 });
    await page.emulateMedia({ forcedColors: "active" });
  },
  "at 320 px and 200% text size": async (page) => {
    await page.setViewportSize({ width: 320, height: 568 });
    await page.addInitScript(() =>
      addEventListener("DOMContentLoaded", () =>
        document.documentElement.style.setProperty("font-size", "200%"),
      ),
    );
  },
})) {
  test(`every screen can be used ${name}, with nothing cut off at the side`, async ({
    table,
    page,
  }) => {
    await prepare(page);
    await tour(table, { language: "de" }, async (screen) => {
      if (process.env.SCREENSHOTS)
        await page.screenshot({ path: `${process.env.SCREENSHOTS}/${name} ${screen}.png` });
      const cutOff = await page.evaluate(() => {
        const top = [...document.querySelectorAll("main, dialog")].at(-1);
        const parts = [
          ...top.querySelectorAll("button:not([data-from]), select, input, p, h2, canvas"),
        ];
        const sticksOut = (part) =>
          !part.closest(".unseen") &&
          (part.getBoundingClientRect().right > innerWidth ||
            part.getBoundingClientRect().left < 0);
        return parts.filter(sticksOut).map((part) => part.outerHTML.slice(0, 80));
      });
      expect.soft(cutOff, screen).toEqual([]);
    });
  });
}

for (const theme of ["light", "dark"]) {
  // axe cannot judge text on the table's grain, nor anything on the canvas.
  test(`text, pawns and emblems have AA contrast in the ${theme} theme`, async ({
    table,
    page,
  }) => {
    await table.open("", { theme });
    const luminance = async (name) => {
      const channels = await page.evaluate((token) => {
        document.body.style.color = `var(--${token})`;
        return getComputedStyle(document.body)
          .color.match(/\d+/g)
          .map((value) => value / 255);
      }, name);
      const [red, green, blue] = channels.map((value) =>
        value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4,
      );
      return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
    };
    const contrast = async (one, other) =>
      Math.exp(Math.abs(Math.log((await luminance(one)) / (await luminance(other)))));
    const colors = ["red", "green", "blue", "yellow"];
    const grounds = [
      "table",
      "grain",
      "paper",
      "surface",
      ...colors.map((color) => `${color}-soft`),
    ];
    for (const ground of grounds) {
      for (const text of ["ink", "quiet"])
        expect(await contrast(text, ground), `${text} on ${ground}`).toBeGreaterThanOrEqual(4.5);
    }
    for (const ground of [...grounds, "square", ...colors]) {
      const outline = Math.max(await contrast("night", ground), await contrast("snow", ground));
      expect(outline, `a pawn on ${ground}`).toBeGreaterThanOrEqual(3);
    }
    for (const color of colors)
      expect(await contrast(`on-${color}`, color), color).toBeGreaterThanOrEqual(3);
    expect(await contrast("line", "square")).toBeGreaterThanOrEqual(3);
  });
}
