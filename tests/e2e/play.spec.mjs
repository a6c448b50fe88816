import { recordActivity } from "../support/activity.mjs";
import { Game, gameAddress, MIDDLE_GAME, positionAddress } from "../support/engine.mjs";
import { cellOf, expect, test } from "./table.mjs";

const AFTER_CAPTURE = "red:0,5,21,42 green:0,0,0,30 blue:0,8,23,44 yellow:0,0,3,41 turn:green";

test("a whole standard game is played by taps on the canvas", async ({ table, page }) => {
  const twin = new Game({ players: ["red", "blue"], seed: "2104" });
  await table.open(gameAddress(twin));
  while (!twin.state().over) {
    const { turn } = twin.state();
    const { die } = twin.roll();
    await table.roll();
    await expect(page.locator("#roll")).toHaveAttribute("data-die", `${die}`);
    const move = twin.legalMoves().at(-1);
    if (move) {
      await table.tapCell(cellOf(turn, die % 2 ? move.from : move.to));
      twin.apply(move.from);
      await table.settled();
    }
    expect(await table.position()).toBe(twin.position());
  }
  await expect(page.getByRole("heading", { name: /wins!/ })).toBeVisible();
  await table.button("Play again").tap();
  await table.expectPosition("red:0,0,0,0 blue:0,0,0,0 turn:red");
});

test("a game against the computer goes from the set-up to the win", async ({ table, page }) => {
  await table.open();
  await table.expectPhase("setup");
  await page.getByRole("radio", { name: /Preschool/ }).check();
  await table.button("Play").tap();
  await table.playOut();
  const game = Game.load(await table.autosave());
  expect(game.state()).toMatchObject({
    over: true,
    seats: { red: {}, blue: { bot: "greedy" } },
    rules: { pawns: 2 },
  });
});

test("the set-up is remembered, and needs two players", async ({ table, page }) => {
  await table.open();
  await page.getByLabel("Blue: who plays").selectOption("empty");
  await expect(page.getByText("at least two players")).toBeVisible();
  await expect(table.button("Play")).toBeDisabled();
  await page.getByLabel("Yellow: who plays").selectOption("person");
  await page.getByLabel("Yellow: name").fill("Ola");
  await page.getByRole("switch", { name: "Another roll after a six" }).check();
  await page.reload();
  await table.button("Play").tap();
  expect(Game.load(await table.autosave()).state()).toMatchObject({
    players: ["red", "yellow"],
    seats: { yellow: { name: "Ola" } },
    rules: { rollAgainOnSix: true, threeTries: false },
  });
});

test("a reload keeps a waiting roll, also in the middle of an animation", async ({
  table,
  page,
}) => {
  await table.open(positionAddress(MIDDLE_GAME, { dice: [4] }), { pace: "slow" });
  expect(new URL(page.url()).hash).toBe("");
  await page.locator("#roll").tap();
  for (let reloads = 0; reloads < 2; reloads++) {
    await page.reload();
    await table.expectPhase("move");
    await expect(page.locator("#roll")).toHaveAttribute("data-die", "4");
    await table.expectPosition(MIDDLE_GAME);
  }
  await page.locator('[data-from="17"]').tap();
  await page.reload();
  await table.expectPhase("roll");
  await table.expectPosition(AFTER_CAPTURE);
});

test("rapid taps, a second finger and a turned screen roll once and move once", async ({
  table,
  page,
  context,
}) => {
  await table.open(positionAddress(MIDDLE_GAME, { dice: [4] }), { pace: "slow" });
  const session = await context.newCDPSession(page);
  const drum = async (selector) => {
    const { x, y } = await page.locator(selector).boundingBox();
    const touchPoints = [0, 1].map((id) => ({ id, x: x + 20 + id, y: y + 20 }));
    for (let tap = 0; tap < 5; tap++) {
      await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints });
      await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    }
  };
  await drum("#roll");
  await table.expectPhase("move");
  await drum('[data-from="17"]');
  await page.setViewportSize({ width: 844, height: 390 });
  await table.expectPhase("roll");
  await table.expectPosition(AFTER_CAPTURE);
  expect(Game.load(await table.autosave()).state().length).toBe(2);
});

test("a near miss moves the nearest pawn, a far one nothing, and a blocked pawn says why", async ({
  table,
  page,
}) => {
  await table.open(positionAddress(MIDDLE_GAME, { dice: [4] }));
  await table.roll();
  await table.tapCell([9, 9]);
  await table.tapCell(cellOf("red", 42));
  await expect(page.locator(".bubble")).toHaveAttribute("data-reason", "tooFar");
  await expect(page.locator(".status")).toHaveText("That is too far for the base.");
  await table.expectPosition(MIDDLE_GAME);
  await table.tapCell([2.2, 3.1]);
  await table.expectPosition(AFTER_CAPTURE);
});

test("a roll with no move shows why, and the turn passes by itself", async ({ table, page }) => {
  await table.open(positionAddress("red:0,0,0,0 blue:0,0,0,0 turn:red", { dice: [3] }), {
    pace: "slow",
  });
  await page.locator("#roll").tap();
  await page.waitForSelector('.bubble[data-reason="needsEntryRoll"]');
  await table.expectPhase("roll");
  await expect(page.locator(".die")).toHaveAttribute("data-color", "blue");
  await expect(page.locator("#roll")).toHaveClass("stale");
  await expect(page.locator('.card[data-color="red"]').getByRole("img")).toHaveAccessibleName(
    "last roll: 3",
  );
});

test("a forced move waits for a tap, unless the setting plays it", async ({ table, page }) => {
  await table.open(positionAddress("red:0,0,0,7 blue:0,0,0,0 turn:red", { dice: [3] }));
  expect(await table.roll()).toBe("move");
  await table.fromMenu("Settings");
  await page.getByRole("switch", { name: /Play forced moves/ }).check();
  await page.keyboard.press("Escape");
  await table.expectPosition("red:0,0,0,10 blue:0,0,0,0 turn:blue");
  await table.fromMenu("Undo");
  await page.waitForTimeout(600);
  await table.expectPhase("move");
});

test("a pawn captured on the top row stays on the canvas as it flies", async ({ table, page }) => {
  await table.open(positionAddress(MIDDLE_GAME, { dice: [4] }), { pace: "slow" });
  await table.roll();
  await page.evaluate(() => {
    window.greenAtEdge = [];
    const canvas = document.querySelector("main canvas");
    const request = window.requestAnimationFrame;
    window.requestAnimationFrame = (draw) =>
      request((time) => {
        draw(time);
        const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, 1);
        const isGreen = (red, at) => at % 4 === 0 && data[at + 3] > 200 && data[at + 1] > red + 60;
        window.greenAtEdge.push(data.some(isGreen));
      });
  });
  await table.move(17);
  await table.expectPosition(AFTER_CAPTURE);
  expect(new Set(await page.evaluate(() => window.greenAtEdge))).toEqual(new Set([false]));
});

test("while a player is awaited, one nudge is all that runs", async ({ table, page }) => {
  await page.addInitScript(recordActivity);
  await table.open(positionAddress(MIDDLE_GAME, { dice: [4] }));
  await table.roll();
  await page.waitForTimeout(500);
  await page.evaluate(() => window.calls.splice(0));
  await page.waitForTimeout(11_000);
  expect(await page.evaluate(() => [window.calls, document.getAnimations().length])).toEqual([
    [],
    0,
  ]);
  await expect(page.locator("[data-from] .hand")).toBeVisible();
});

for (const [width, height] of [
  [390, 844],
  [844, 390],
  [820, 1180],
  [1280, 800],
  [320, 568],
  [568, 320],
  [1024, 768],
]) {
  test(`at ${width}×${height} the board is large, nothing scrolls and targets are 44 px`, async ({
    table,
    page,
  }) => {
    await page.setViewportSize({ width, height });
    await table.open(positionAddress(MIDDLE_GAME, { dice: [4] }));
    await table.roll();
    expect((await page.locator("canvas").boundingBox()).width).toBeGreaterThanOrEqual(
      0.85 * Math.min(width, height),
    );
    expect(
      await page.evaluate(() => [
        document.documentElement.scrollWidth,
        document.documentElement.scrollHeight,
      ]),
    ).toEqual([width, height]);
    for (const part of await page.locator("#roll, .card, .bar button, canvas").all())
      await expect(part).toBeInViewport({ ratio: 0.99 });
    for (const target of await page.locator("main button").all())
      expect((await target.boundingBox()).width).toBeGreaterThanOrEqual(44);
    const box = await page.locator('[data-from="17"]').boundingBox();
    const [x, y] = await table.pointOf(cellOf("red", 17));
    expect(Math.hypot(box.x + box.width / 2 - x, box.y + box.height / 2 - y)).toBeLessThan(1);
  });
}
