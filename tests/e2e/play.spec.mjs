import { recordActivity } from "../support/activity.mjs";
import { Game, MIDDLE_GAME, positionAddress } from "../support/engine.mjs";
import { cellOf } from "./squares.mjs";
import { centreOf, expect, SIZES, test } from "./table.mjs";

test.use({ reducedMotion: "no-preference" });

const AFTER_CAPTURE = "red:0,5,21,42 green:0,0,0,30 blue:0,8,23,44 yellow:0,0,3,41 turn:green";

for (const [name, size, setup] of [
  ["standard game", 11, { players: ["red", "blue"], seed: "2104" }],
  ["game on the small board", 7, { players: ["green", "yellow"], rules: "toddler", seed: "3" }],
]) {
  test(`a whole ${name} is played by taps on the canvas`, async ({ table, page }) => {
    if (size === 11) await page.emulateMedia({ reducedMotion: "reduce" });
    const twin = new Game(setup);
    await table.open(twin);
    const start = twin.position();
    while (!twin.state().over) {
      const { turn } = twin.state();
      const { die } = twin.roll();
      await table.roll();
      await expect(page.locator("#roll")).toHaveAttribute("data-die", `${die}`);
      const move = twin.legalMoves().at(-1);
      if (move) {
        await table.tapCell(cellOf(turn, die % 2 ? move.from : move.to, size), size);
        twin.apply(move.from);
        await table.settled();
      }
      expect(await table.position()).toBe(twin.position());
    }
    await expect(page.getByRole("heading", { name: /wins!/ })).toBeVisible();
    await table.button("Play again").tap();
    await table.expectPosition(start.replace(/turn:.*/, `turn:${twin.state().players[1]}`));
  });
}

test("two taps reach the first roll", async ({ table, page }) => {
  await table.open();
  await table.expectPhase("setup");
  await page.locator("#play").tap();
  await table.expectPhase("roll");
  await table.roll();
  const game = await table.game();
  expect(game.state().seats).toEqual({ red: {}, blue: { bot: "greedy" } });
  expect(game.history()[0][0]).toMatchObject({ kind: "rolled", color: "red" });
});

test("the first screen is remembered, needs two players, and corrects a name in the game", async ({
  table,
  page,
}) => {
  await table.open();
  await table.button("Whale: Computer: medium").click();
  await page.getByRole("radio", { name: "Not playing" }).check();
  await page.keyboard.press("Escape");
  await expect(page.getByText("at least two players")).toBeVisible();
  await expect(table.button("Play")).toBeDisabled();
  await table.button("Chick: Add").click();
  await page.getByLabel("Chick: name").fill("Ola");
  await page.getByRole("switch", { name: "Another roll after a six" }).check();
  await page.reload();
  await table.button("Play").tap();
  expect((await table.game()).state()).toMatchObject({
    players: ["red", "yellow"],
    seats: { yellow: { name: "Ola" } },
    rules: { rollAgainOnSix: true, threeTries: false },
  });
  await table.fromMenu("New game");
  await page.getByLabel("Chick: name").fill("<i>Olga");
  await table.button("Back to the game").click();
  await expect(page.locator(".yard bdi")).toHaveText(["Ladybird", "<i>Olga"]);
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
  await expect(page.getByRole("status")).toHaveText("Ladybird rolls 4. Who goes?");
  await expect(page.locator('[data-from="5"]')).toBeFocused();
  await page.locator('[data-from="17"]').tap();
  await page.reload();
  await table.expectPhase("roll");
  await table.expectPosition(AFTER_CAPTURE);
});

test("a roll with no move shows why, and the die then shows the next player and no number", async ({
  table,
  page,
}) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  const diePicture = () =>
    page
      .locator("#roll canvas")
      .evaluate(
        (canvas) => new Promise((done) => requestAnimationFrame(() => done(canvas.toDataURL()))),
      );
  await table.open(positionAddress("red:0,0,0,0 blue:0,0,0,0 turn:blue"), { pace: "slow" });
  const beforeAnyRoll = await diePicture();
  await table.follow(positionAddress("red:0,0,0,0 blue:0,0,0,0 turn:red", { dice: [3] }));
  await expect.poll(diePicture).not.toBe(beforeAnyRoll);
  await page.locator("#roll").tap();
  await page.waitForSelector('.bubble[data-reason="needsEntryRoll"]');
  await table.expectPhase("roll");
  await expect.poll(diePicture).toBe(beforeAnyRoll);
  await expect(page.locator("#roll")).toHaveAttribute("data-die", "3");
  await expect(page.locator('.yard[data-color="red"]').getByRole("img")).toHaveAccessibleName(
    "last roll: 3",
  );
});

test("an only move waits, another tap on the die plays it, and Undo takes it back", async ({
  table,
}) => {
  await table.open(positionAddress("red:0,0,0,7 blue:0,0,0,0 turn:red", { dice: [3] }));
  expect(await table.roll()).toBe("move");
  expect(await table.roll()).toBe("roll");
  await table.expectPosition("red:0,0,0,10 blue:0,0,0,0 turn:blue");
  await table.button("Undo").tap();
  await table.expectPhase("move");
  await table.fromMenu("More", "Redo");
  await table.expectPosition("red:0,0,0,10 blue:0,0,0,0 turn:blue");
});

test("a captured pawn is seen to float home, and stays on the canvas", async ({ table, page }) => {
  await table.open(positionAddress(MIDDLE_GAME, { dice: [4] }), { pace: "slow" });
  await table.roll();
  await table.canvas.evaluate((canvas) => {
    window.seen = [];
    const square = canvas.width / 11.6;
    const frogIn = (...area) => {
      const { data } = canvas.getContext("2d").getImageData(...area);
      const isFrog = (red, at) =>
        at % 4 === 0 && data[at + 3] > 200 && data[at + 1] > Math.max(red, data[at + 2]) + 50;
      return data.filter(isFrog).length;
    };
    const look = () => {
      // Between the top square and the frog's home, where nothing green stands.
      window.seen.push({
        onTheWay: frogIn(4.4 * square, 1, 1.9 * square, 3 * square),
        atEdge: frogIn(0, 0, canvas.width, 1),
      });
      requestAnimationFrame(look);
    };
    look();
  });
  await table.move(17);
  await table.expectPosition(AFTER_CAPTURE);
  const seen = await page.evaluate(() => window.seen);
  expect(seen[0].onTheWay).toBe(0);
  expect(Math.max(...seen.map(({ onTheWay }) => onTheWay))).toBeGreaterThan(100);
  expect(Math.max(...seen.map(({ atEdge }) => atEdge))).toBe(0);
});

test("a tap on the board hurries the computers, but not for little ones", async ({
  table,
  page,
}) => {
  const seats = { green: { bot: "gentle" }, blue: { bot: "gentle" }, yellow: { bot: "gentle" } };
  const game = new Game({
    position: MIDDLE_GAME.replace("turn:red", "turn:green"),
    seats,
    seed: "1",
  });
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  for (const littleOnes of [false, true]) {
    await page.goto(`${table.url}icon.svg`);
    await page.evaluate((stored) => Object.assign(localStorage, stored), {
      "chinczyk:current": game.save(),
      "chinczyk:settings": JSON.stringify({
        littleOnes,
        forLittleOnes: { pace: "normal", counting: false },
      }),
    });
    await page.goto(table.url);
    await table.tapCell([5, 5]);
    await page.clock.runFor(1000);
    await table.expectPhase(littleOnes ? "busy" : "roll");
  }
});

test("once a wait has lasted, a hand points and nothing runs", async ({ table, page }) => {
  await page.addInitScript(recordActivity);
  await table.open(positionAddress(MIDDLE_GAME, { dice: [4] }));
  await table.roll();
  await page.waitForTimeout(12_000);
  await page.evaluate(() => window.calls.splice(0));
  await page.waitForTimeout(3000);
  expect(await page.evaluate(() => [window.calls, document.getAnimations().length])).toEqual([
    [],
    0,
  ]);
  await expect(page.locator("[data-from] .pointer")).toBeVisible();
});

test("at every size the board is large, and a move's button is 44 px and centred on its square", async ({
  table,
  page,
}) => {
  await table.open(positionAddress(MIDDLE_GAME, { dice: [4] }));
  await table.roll();
  for (const [width, height] of [...SIZES, [320, 568], [568, 320], [1024, 768]]) {
    await page.setViewportSize({ width, height });
    expect((await table.canvas.boundingBox()).width).toBeGreaterThanOrEqual(
      0.85 * Math.min(width, height) - 0.1,
    );
    expect(
      await page.evaluate(() => [
        document.documentElement.scrollWidth,
        document.documentElement.scrollHeight,
      ]),
    ).toEqual([width, height]);
    for (const part of await page.locator("#roll, .yard, .bar button, canvas").all())
      await expect(part).toBeInViewport({ ratio: 0.99 });
    for (const target of await page.locator("main button").all())
      expect((await target.boundingBox()).width).toBeGreaterThanOrEqual(44);
    const [[x, y], [squareX, squareY]] = [
      await centreOf(page.locator('[data-from="17"]')),
      await table.pointOf(cellOf("red", 17)),
    ];
    expect(Math.hypot(x - squareX, y - squareY)).toBeLessThan(1);
  }
});
