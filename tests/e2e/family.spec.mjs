import { MIDDLE_GAME, positionAddress } from "../support/engine.mjs";
import { cellOf } from "./squares.mjs";
import { expect, test } from "./table.mjs";

const FOUR_PEOPLE = { kinds: { red: "person", green: "person", blue: "person", yellow: "person" } };

test("little ones get the small board, each seat its own help, and the big board is one choice away", async ({
  table,
  page,
}) => {
  await table.open();
  await page.locator("#little-ones").tap();
  await expect(page.locator("#little-ones")).toHaveText(/Little ones\s+about [1-5] min/);
  await table.button("Frog: Add").click();
  await table.button("Frog: Player").click();
  await page.getByRole("switch", { name: /^Counts along/ }).uncheck();
  await page.keyboard.press("Escape");
  await table.button("Ladybird: Player").click();
  for (const name of [/^A helping hand/, /^A shield/])
    await page.getByRole("switch", { name }).check();
  await page.keyboard.press("Escape");
  await table.button("Play").click();
  expect((await table.game()).state()).toMatchObject({
    rules: { board: "small", pawns: 2, captures: false, helped: ["red"], shielded: ["red"] },
    seats: { blue: { bot: "gentle" } },
  });
  const signs = (color) =>
    page
      .locator(`.yard[data-color=${color}] .signs > *`)
      .evaluateAll((all) => all.map((sign) => sign.ariaLabel));
  expect(await Promise.all(["red", "green", "blue"].map(signs))).toEqual([
    ["Counts along", "A helping hand", "A shield"],
    [],
    ["Computer"],
  ]);

  await table.fromMenu("New game");
  await page.getByRole("switch", { name: "Big board" }).check();
  await table.button("Play").click();
  await table.expectPosition(/^red:0,0 /);
  expect((await table.game()).state().rules).toMatchObject({
    board: "classic",
    exactFinish: false,
  });
});

test("after the win each tap walks one more home, and the record stays as it is", async ({
  table,
  page,
}) => {
  await table.open(positionAddress("red:24,26 blue:0,7 turn:red", { rules: "toddler" }), {
    littleOnes: true,
  });
  await table.playOut();
  const before = await table.stored();
  await table.breathe();
  await table.button("Walk the others home").tap();
  await table.breathe();
  await table.tapCell([3, 3], 7);
  await expect(page.locator("main .unseen p").nth(1)).toHaveText("Whale: 1 in the yard; square 7.");
  await expect(page.locator("#roll")).toHaveCount(0);
  await table.button("Walk one more home").tap();
  await expect(page.getByRole("status")).toHaveText("Everybody is home!");
  await expect(page.getByRole("heading", { name: "Ladybird wins!" })).toBeVisible();
  expect(await table.stored()).toEqual(before);
});

test("our rules disable what cannot apply with the reason, are remembered, and are described", async ({
  table,
  page,
}) => {
  await table.open();
  await page.locator("#ours").click();
  const option = (name) => page.getByRole("switch", { name: new RegExp(`^${name}`) });
  const radio = (name) => page.getByRole("radio", { name, exact: true });
  await expect(radio("Small")).toBeDisabled();
  await expect(option("Teams")).toHaveAccessibleName(/need all four animals/);
  await expect(option("Teams")).toBeDisabled();
  await option("Must come out").check();
  await expect(radio("any roll")).toBeDisabled();
  await expect(table.dialog).toContainText("do not go together");
  await option("Must come out").uncheck();
  await expect(table.dialog).not.toContainText("do not go together");
  await radio("any roll").check();
  await expect(option("Must come out")).toBeDisabled();
  await radio("Preschool").check();
  await expect(option("Forced capture")).toHaveAccessibleName(/needs captures/);
  await expect(option("Three sixes")).toBeDisabled();

  await radio("German").check();
  await radio("3").check();
  for (const name of ["Forced capture", "Walls"]) await option(name).check();
  await page.keyboard.press("Escape");
  await page.locator("#classic").click();
  await page.reload();
  await page.locator("#ours").click();
  await table.button("Play").click();
  expect((await table.game()).state().rules).toMatchObject({
    pawns: 3,
    mustEnter: true,
    mustCapture: true,
    barriers: true,
  });
  await table.fromMenu("Rules");
  await expect(table.dialog).toContainText(
    /all your 3 pawns.*make a wall.*Capturing comes before coming out/s,
  );
});

test("a mix that would take hours says so before it starts", async ({ table, page }) => {
  const ourRules = {
    enterOn: "any",
    mustCapture: true,
    headStart: true,
    jumpInBase: false,
    playOn: true,
  };
  await table.open("", { pace: "slow", counting: true }, { ...FOUR_PEOPLE, way: "ours", ourRules });
  await expect(page.locator("#ours")).toContainText(/about \d+ h!/);
  await table.button("Play").click();
  await expect(table.dialog).toHaveAccessibleName(/takes about \d+ hours/);
  await table.expectPhase("setup");
  await table.button("Start anyway").press("Enter");
  await table.expectPhase("roll");
});

test("the tries left are counted down", async ({ table, page }) => {
  await table.open(
    positionAddress("red:0,0,0,0 blue:0,0,0,0 turn:red", { rules: "popular", dice: [1, 2] }),
  );
  for (const [tries, words] of [
    [2, "2 tries left"],
    [1, "Last try"],
  ]) {
    await table.roll();
    await expect(table.status).toContainText(words);
    await expect(page.locator(".tries i")).toHaveCount(tries);
  }
});

test("a forced capture and a safe start are explained", async ({ table, page }) => {
  await table.open(
    positionAddress("red:5,19,23 blue:0,1,5 turn:red", {
      rules: "pawns:3,mustCapture:true,safeStart:true",
      dice: [2],
    }),
  );
  await table.roll();
  await expect(table.status).toContainText("You have to capture!");
  await expect(page.locator("[data-from]")).toHaveCount(1);
  await table.tapCell(cellOf("red", 19));
  await expect(table.status).toHaveText("That one is safe on its start.");
});

test("a wall offers one move, stops the pawn behind it, and the expert has a hint for it", async ({
  table,
  page,
}) => {
  await table.open(
    positionAddress("red:0,5,8,8 blue:0,0,0,2 turn:red", { rules: "barriers:true", dice: [4] }),
    { hints: true },
  );
  await table.roll();
  await table.tapCell(cellOf("red", 5));
  await expect(page.locator(".bubble")).toHaveAttribute("data-reason", "barrier");
  await table.button("Hint").tap();
  await expect(table.status).toContainText("Move the one in front!");
  await table.tapCell(cellOf("red", 8));
  await table.expectPosition("red:0,5,8,12 blue:0,0,0,2 turn:blue");
});

test("where places are played for, all are shown, the last too", async ({ table, page }) => {
  await table.open(
    positionAddress("red:40 green:40 blue:5 turn:red", {
      rules: "pawns:1,playOn:true",
      dice: [1, 2],
    }),
  );
  await table.roll();
  await table.move(40);
  await expect(page.locator('.yard[data-color="red"]')).toContainText("1st");
  await table.playOut();
  await expect(page.locator(".result li")).toHaveText([
    /1st\s+Ladybird/,
    /2nd\s+Frog/,
    /3rd\s+Whale/,
  ]);
});

test("a team is shown together, wins together, and keeps its crowns until they are cleared", async ({
  table,
  page,
}) => {
  const position = "red:41 green:3 blue:40 yellow:0 turn:blue places:red";
  await table.open(positionAddress(position, { rules: "pawns:1,teams:true", dice: [1] }));
  await expect(
    page.locator(".yard[data-color=green]").getByRole("img", { name: "in a team with Chick" }),
  ).toBeVisible();
  await table.playOut();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Ladybird and Whale win!");
  const crowns = page.getByRole("img", { name: "1 game won" });
  await expect(crowns).toHaveCount(2);
  await table.button("Play again").click();
  await page.reload();
  await table.expectPosition("red:0 green:0 blue:0 yellow:0 turn:yellow");
  await expect(crowns).toHaveCount(2);
  await table.fromMenu("More", "Clear the score", "Clear the score");
  await expect(crowns).toHaveCount(0);
});

test("a game by the family rules goes out as format 2, and a classic one as format 1", async ({
  table,
}) => {
  await table.open(positionAddress(MIDDLE_GAME, { rules: "popular" }));
  expect(await table.autosave()).toMatch(/^chinczyk save 1\n/);
  await table.follow(positionAddress(MIDDLE_GAME, { rules: "shielded:red" }));
  expect(await table.autosave()).toMatch(/^chinczyk save 2\n/);
});
