// Each part of the page on a bad line: it fails or hangs, says so, and works once the line is back.
import { Game, gameAddress, MIDDLE_GAME, playedGame, positionAddress } from "../support/engine.mjs";
import { expect, test } from "./table.mjs";

const FAULTS = { fails: (route) => route.abort(), hangs: () => {} };

/** Returns the function that mends the line. Requests that hang stay hanging. */
async function breakLine(page, pattern, fault = FAULTS.fails) {
  let isBroken = true;
  await page.route(pattern, (route) => (isBroken ? fault(route) : route.continue()));
  return () => {
    isBroken = false;
  };
}

for (const [part, pattern] of Object.entries({
  script: /assets\/index-/,
  module: /core_bg/,
  language: /assets\/en-/,
})) {
  test(`without its ${part} the page shows its first picture, says so, and starts when the line is back`, async ({
    table,
    page,
  }) => {
    const mend = await breakLine(page, pattern);
    await page.goto(table.url + positionAddress(MIDDLE_GAME));
    await expect(page.locator("#splash .animals svg")).toHaveCount(4);
    await expect(page.getByRole("alert")).toContainText("could not be loaded");
    mend();
    await table.button("Try again").click();
    await table.expectPosition(MIDDLE_GAME);
  });
}

test("a start that hangs shows no warning at first, then says so", async ({ table, page }) => {
  await page.clock.install();
  const mend = await breakLine(page, /core_bg/, FAULTS.hangs);
  await page.goto(table.url, { waitUntil: "domcontentloaded" });
  await expect(page.getByRole("heading", { name: "Chińczyk" })).toBeVisible();
  await expect(page.getByRole("alert")).toHaveCount(0);
  await page.clock.fastForward(13_000);
  await expect(page.getByRole("alert")).toContainText("could not be loaded");
  mend();
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await table.expectPhase("setup");
});

test("a browser with no WebAssembly is told so", async ({ table, page }) => {
  await page.addInitScript(() => delete window.WebAssembly);
  await page.goto(table.url);
  await expect(page.getByRole("alert")).toContainText("no WebAssembly");
});

for (const [kind, fault] of Object.entries(FAULTS)) {
  test(`if the menu's script ${kind}, the page says so, and many taps open one menu in the end`, async ({
    table,
    page,
  }) => {
    const mend = await breakLine(page, /assets\/later-/, fault);
    await table.open(positionAddress(MIDDLE_GAME));
    for (let tap = 0; tap < 3; tap++) await page.locator("#menu").tap();
    if (kind === "hangs") await expect(table.notice).toContainText("Loading…");
    await expect(table.notice).toContainText("could not be loaded");
    mend();
    await table.button("Try again").click();
    await expect(page.locator("dialog")).toHaveCount(1);
    await expect(page.locator(".tiles")).toHaveCSS("display", "grid");
    await expect(table.notice).toHaveCount(0);
  });
}

test("when a deploy has taken its files, trying again reloads, but asks first if that would lose rolls", async ({
  table,
  page,
}) => {
  const mend = await breakLine(page, /assets\/later-/);
  await table.open(positionAddress(MIDDLE_GAME));
  await page.route(/assets\/index-/, (route) =>
    route.request().method() === "HEAD" ? route.fulfill({ status: 404 }) : route.continue(),
  );
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await table.roll();
  await page.locator("#menu").click();
  await table.button("Try again").click();
  await expect(table.dialog).toHaveAccessibleName(/cannot be kept/);
  mend();
  await Promise.all([page.waitForEvent("load"), table.button("Give it up").press("Enter")]);
  await table.fromMenu("Rules");
});

test("a win whose screen cannot be loaded still names the winner and plays again", async ({
  table,
  page,
}) => {
  await breakLine(page, /assets\/later-/);
  await table.open(playedGame({ seed: "1", rules: "toddler" }));
  await table.button("Close").click();
  await expect(table.status).toContainText("wins!");
  await page.locator("#again").tap();
  await table.expectPhase("roll");
});

test("a link waits in the address until it can be read", async ({ table, page }) => {
  const game = playedGame({ seed: "1" }, 20);
  const mend = await breakLine(page, /chinczyk_bg/);
  await table.open(gameAddress(game));
  await expect(table.notice).toContainText("could not be loaded");
  expect(page.url()).toContain("#game=");
  mend();
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await table.expectPosition(game.position());
});

test("a language that cannot be loaded leaves the old one, until it can", async ({
  table,
  page,
}) => {
  const mend = await breakLine(page, /assets\/de-/);
  await table.open();
  await table.fromMenu("Settings");
  await page.getByRole("radio", { name: "Deutsch" }).click();
  await expect(table.dialog.getByRole("alert")).toContainText("could not be loaded");
  mend();
  await table.button("Try again").click();
  await expect(table.dialog).toHaveAccessibleName("Einstellungen");
});

for (const [part, pattern] of Object.entries({ worker: /expert-worker/, weights: /weights/ })) {
  test(`without the expert's ${part} the game goes on, and a hint promises nothing until they come`, async ({
    table,
    page,
  }) => {
    let requests = 0;
    const mend = await breakLine(page, pattern, (route) => {
      requests++;
      return route.abort();
    });
    const game = new Game({
      position: "red:0,0,3,9 blue:0,0,3,9 turn:red",
      seats: { blue: { bot: "expert" } },
    });
    await table.open(game, { realDie: true, hints: true });
    expect(requests).toBe(0);
    await page.locator('[data-face="1"]').tap();
    await table.move(3);
    await expect(table.notice).toContainText("The medium one stands in");
    expect((await table.game()).state().length).toBe(4);
    await table.button("Close").click();

    await page.locator('[data-face="1"]').tap();
    await table.button("Hint").click();
    await expect(table.notice).toContainText("A part of the game could not be loaded");
    mend();
    await table.button("Try again").click();
    await expect(page.locator(".chance")).toHaveCount(2);
  });
}
