import { readFileSync } from "node:fs";
import { HUES } from "../../www/src/board/palette.ts";
import { MIDDLE_GAME, positionAddress } from "../support/engine.mjs";
import { expect, test } from "./table.mjs";
import { tour } from "./tour.mjs";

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
  await tabTo(page.getByRole("button", { name: /Our rules/ }));
  await page.keyboard.press("Enter");
  await expect(table.dialog).toBeVisible();
  await tabTo(page.getByRole("radio", { name: "Popular" }));
  for (let presses = 0; presses < 3; presses++) await page.keyboard.press("ArrowRight");
  await expect(page.getByRole("radio", { name: "Toddler" })).toBeChecked();
  await page.keyboard.press("Escape");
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
      /^(Roll the die|Comes out|From (square \d+ to|base [a-c] to))/,
    );
    if (turn % 3 === 0) await page.keyboard.press("ArrowRight");
    await page.keyboard.press(turn % 2 ? "Space" : "Enter");
  }
  await expect(focused).toHaveAccessibleName("Play again");

  await expect(page.locator("[aria-live], [role=status], [role=alert]")).toHaveCount(1);
  const announced = (await page.evaluate(() => window.announced)).join("\n");
  const events = (await table.game()).history().flat();
  for (const [kind, words] of [
    ["rolled", /rolls \d/g],
    ["moved", /: (from|comes) /g],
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
    "From square 17 to 21, captures the frog",
  );
  await page.keyboard.press("p");
  await expect(page.getByRole("status")).toContainText(
    "Ladybird: 1 in the yard; square 5; square 17; base b. Frog: 2 in the yard; square 11 (the ladybird’s 21)",
  );
  await page.keyboard.press("?");
  await expect(table.dialog).toContainText("Choose a pawn");
  await page.keyboard.press("Escape");
  await expect(page.locator('[data-from="5"]')).toBeFocused();
  await page.keyboard.press("2");
  await expect(page.getByRole("status")).toHaveText(
    "Ladybird: from square 17 to 21, captures the frog. Frog, your turn!",
  );
});

test.describe("in a German browser", () => {
  test.use({ locale: "de-AT" });

  test("the language follows the browser until one is picked", async ({ table, page }) => {
    await table.open();
    await expect(page.locator("html")).toHaveAttribute("lang", "de");
    await table.fromMenu("Einstellungen");
    await page.getByRole("radio", { name: "Polski" }).click();
    await expect(table.dialog).toHaveAccessibleName("Ustawienia");
    await page.reload();
    await expect(table.button("Graj")).toBeVisible();
    await expect(page.locator("html")).toHaveAttribute("lang", "pl");
  });
});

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

for (const theme of ["light", "dark"]) {
  // axe cannot judge text on the table's gradient, nor anything on the canvas.
  test(`text and the board's marks have AA contrast in the ${theme} theme`, async ({
    table,
    page,
  }) => {
    await table.open("", { theme });
    const luminance = async (ink) => {
      const channels = await page.evaluate((color) => {
        document.body.style.color = color.startsWith("#") ? color : `var(--${color})`;
        return getComputedStyle(document.body)
          .color.match(/\d+/g)
          .map((value) => value / 255);
      }, ink);
      const [red, green, blue] = channels.map((value) =>
        value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4,
      );
      return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
    };
    const text = ["table", "glow", "paper", "card"].flatMap((ground) => [
      ["ink", ground],
      ["quiet", ground],
    ]);
    const marks = [
      ["line", "card"],
      ["line", "table"],
    ];
    for (const { body, edge, lane, home, mark } of Object.values(HUES)) {
      text.push(["#fff", edge], ["brown", home], [edge, lane]);
      marks.push([mark, body], [edge, "tile"], [edge, home]);
    }
    for (const [pairs, least] of [
      [text, 4.5],
      [marks, 3],
    ]) {
      for (const [one, other] of pairs) {
        const contrast = Math.exp(
          Math.abs(Math.log((await luminance(one)) / (await luminance(other)))),
        );
        expect.soft(contrast, `${one} on ${other}`).toBeGreaterThanOrEqual(least);
      }
    }
  });
}
