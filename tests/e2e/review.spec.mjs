import { readFileSync } from "node:fs";
import { Bot, Game, MIDDLE_GAME, playedGame, positionAddress } from "../support/engine.mjs";
import { expect, test } from "./table.mjs";

const expert = new Bot("expert", readFileSync(new URL("../../pkg/weights.bin", import.meta.url)));

test("the graph moves the board, and the sentences and the table give the module's figures", async ({
  table,
  page,
}) => {
  const setup = { seed: "5", players: ["red", "blue"], seats: { red: { name: "<b>Ola" } } };
  const review = expert.review(playedGame(setup));
  await table.open(playedGame(setup));
  await table.button("Review").click();
  const [luck, loss] = [review.players[0].luck, review.players[0].loss].map((share) =>
    Math.abs(Math.round(100 * share)),
  );
  await expect(page.locator(".summaries li").first()).toHaveText(
    new RegExp(`<b>Ola: .*[.!]\\s+The dice \\w+ ${luck} points?, and the choices cost ${loss}\\.`),
  );

  await expect(table.dialog.locator(".yard")).toHaveText(["<b>Ola", "Whale"]);

  const { x, y, width } = await page.locator(".graph").boundingBox();
  const expectBoardAfter = (rolls) =>
    expect(table.dialog.locator(".board")).toHaveAttribute(
      "data-shown",
      playedGame(setup, rolls).position(),
    );
  await page.mouse.move(x + (40 * width) / review.rolls.length, y + 20);
  await page.mouse.down();
  await expectBoardAfter(40);
  await page.mouse.move(x + (90 * width) / review.rolls.length, y + 20);
  await expectBoardAfter(90);
  await page.mouse.up();

  await page.getByText("Win chances as a table").click();
  await expect(
    page
      .getByRole("row", { name: /^Roll 50 / })
      .getByRole("cell")
      .first(),
  ).toHaveText(`${Math.round(100 * review.rolls[49].chances.red)}%`);
  await expect(page.locator("h3 + .moves li")).toHaveCount(3);
});

test("a costly move has its reason, and can be tried again while the old game is kept", async ({
  table,
  page,
}) => {
  const position = "red:0,0,5,17 blue:40,42,43,44 turn:red";
  const game = new Game({ position });
  game.roll(3);
  game.apply(5);
  await table.open(game);
  await table.fromMenu("More", "Review");
  const mistake = page.locator("h4 + .moves button");
  await expect(mistake).toContainText(
    /Ladybird rolls 3.*misses a capture.*Played: from square 5 to 8.*Better: from square 17 to 20, captures the whale/s,
  );
  await mistake.click();
  await table.button("Try it from here").click();
  await table.expectPosition(position);
  await expect(page.locator("[data-from]")).toHaveCount(2);

  expect((await table.game()).history()).toEqual([
    [{ kind: "rolled", color: "red", die: 3, typed: false }],
  ]);

  await table.fromMenu("Saved games", "Watch the game", "Review");
  await expect(mistake).toBeVisible();
});

test("a review shows its progress, can be cancelled, and can be begun again", async ({
  table,
  page,
}) => {
  let release;
  const held = new Promise((resolve) => {
    release = resolve;
  });
  await page.route("**/weights*", (route) => held.then(() => route.continue()).catch(() => {}));
  await table.open(playedGame({ seed: "6" }));
  await table.button("Review").click();
  await expect(page.getByRole("progressbar")).toBeVisible();
  await table.button("Cancel").click();
  await expect.poll(() => page.workers().length).toBe(0);
  release();
  await table.button("Review the game").click();
  await page.waitForFunction(() => document.querySelector("progress")?.value > 0);
  // A whole four-player game, on a processor that the other tests share.
  await expect(page.locator(".graph")).toBeVisible({ timeout: 120_000 });
});

test("the hint is off by default, and marks the expert's move with every chance", async ({
  table,
  page,
}) => {
  await table.open(positionAddress(MIDDLE_GAME, { dice: [4] }));
  await table.roll();
  await expect(table.button("Hint")).toHaveCount(0);
  await table.fromMenu("Settings");
  await page.getByRole("switch", { name: /Hint button/ }).check();
  await page.keyboard.press("Escape");
  await table.button("Hint").click();
  const game = Game.load(await table.autosave());
  await expect(page.locator(".chance")).toHaveText(
    expert.rateMoves(game).map(({ chance }) => `${Math.round(100 * chance)}%`),
  );
  await expect(table.status).toHaveText(
    /^(Capture the frog|Move the second one)! Win chance \d+\.\d%\.$/,
  );
  await expect(page.getByRole("button", { name: /best move/ })).toHaveAttribute(
    "data-from",
    `${expert.choose(game).from}`,
  );
});

test("the expert plays its seat from a worker", async ({ table, page }) => {
  const game = new Game({
    position: "red:0,0,5,17 blue:40,42,43,44 turn:red",
    seats: { red: { bot: "expert" } },
  });
  game.roll(3);
  await table.open(game);
  await table.expectPosition("red:0,0,5,20 blue:0,42,43,44 turn:blue");
  expect(page.workers()).toHaveLength(1);
  await expect(page.locator(".notice")).toHaveCount(0);
});

test("the dice screen counts faces, waits and typed-in rolls", async ({ table, page }) => {
  const game = new Game({ players: ["red", "blue"] });
  for (const die of [1, 2, 1, 2, 3, 2]) game.roll(die);
  await table.open(game);
  await table.fromMenu("More", "Watch the game");
  await expect(page.locator(".moves li").first()).toContainText("typed in");
  await table.button("Dice").click();
  await expect(table.dialog).toContainText("Every roll of this game was typed in");
  await expect(table.dialog).not.toContainText("key");
  const red = page.locator('.pane [data-color="red"]');
  await expect(red.getByRole("cell")).toHaveText(["2", "0", "1", "0", "0", "0", "0.5"]);
  await expect(red).toContainText(
    "Longest wait for a six: 3 rolls. A player with 3 rolls waits that long or longer in 58% of games.",
  );
  await expect(red).toContainText("Typed in from a real die: 3 of 3.");
});

test("a replay steps and plays back without changing the game", async ({ table, page }) => {
  const setup = { seed: "2", rules: "preschool" };
  await table.open(playedGame(setup, 6));
  const before = await table.stored();
  await table.fromMenu("More", "Watch the game");
  const board = table.dialog.locator(".board");
  await expect(table.dialog.locator(".moves li")).toHaveCount(6);
  await table.button("One roll on").click();
  await expect(board).toHaveAttribute("data-shown", playedGame(setup, 1).position());
  await table.dialog.locator(".moves button").nth(3).click();
  await expect(board).toHaveAttribute("data-shown", playedGame(setup, 4).position());
  await table.button("Play back").click();
  await expect(board).toHaveAttribute("data-shown", playedGame(setup, 6).position());
  await table.button("Dice").click();
  await expect(table.dialog).toContainText("do not depend on who is playing");
  await page.keyboard.press("Escape");
  expect(await table.stored()).toEqual(before);
  await table.expectPosition(playedGame(setup, 6).position());
});

test("a turning point names whose chance moved, and stepping goes on from a compared roll", async ({
  table,
  page,
}) => {
  const game = new Game({
    position: "red:0,0,0,0 green:0,0,0,27 blue:20,42,43,44 yellow:0,0,0,0 turn:red",
  });
  for (const [die, from] of [[1], [3, 27], [1], [1]]) {
    game.roll(die);
    if (from) game.apply(from);
  }
  await table.open(game);
  await table.fromMenu("More", "Review");
  const capture = page.locator("h3 + .moves button", { hasText: "captures the whale" });
  await expect(capture).toContainText(/Frog rolls 3.*Whale: win chance from/s);
  for (const [step, roll] of [
    ["One roll on", 3],
    ["One roll back", 1],
  ]) {
    await capture.click();
    await expect(page.locator(".transport")).toContainText("Roll 2 of 4");
    await table.button(step).click();
    await expect(page.locator(".transport")).toContainText(`Roll ${roll} of 4`);
  }
});
