import { Game, positionAddress } from "../support/engine.mjs";
import { cellOf, expect, test } from "./table.mjs";

test("the refused combination cannot be picked from either side, and the page says why", async ({
  table,
  page,
}) => {
  await table.open();
  await table.button("More rules…").click();
  const mustEnter = page.getByRole("switch", { name: /^Coming out first/ });
  await mustEnter.check();
  await expect(page.getByRole("option", { name: "any roll" })).toBeDisabled();
  await expect(table.dialog).toContainText("do not go together");
  await mustEnter.uncheck();
  await expect(table.dialog).not.toContainText("do not go together");
  await page.getByRole("combobox", { name: "Coming out takes" }).selectOption("any");
  await expect(mustEnter).toBeDisabled();
  await expect(table.dialog).toContainText("do not go together");

  await page.getByRole("combobox", { name: "Pawns for each player" }).selectOption("3");
  await page.getByRole("switch", { name: /^Safe start/ }).check();
  await page.keyboard.press("Escape");
  await table.button("Play").tap();
  expect(Game.load(await table.autosave()).state().rules).toMatchObject({
    pawns: 3,
    enterOn: "any",
    safeStart: true,
  });
  await table.fromMenu("Rules");
  await expect(table.dialog).toContainText("all your 3 pawns");
  await expect(table.dialog).toContainText("stands on its own start");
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
    await expect(page.locator(".status")).toContainText(words);
    await expect(page.locator(".tries i")).toHaveCount(tries);
  }
});

test("a forced capture and a safe start are explained", async ({ table, page }) => {
  const rules = "pawns:3,mustCapture:true,safeStart:true";
  await table.open(positionAddress("red:5,19,23 blue:0,1,5 turn:red", { rules, dice: [2] }));
  await table.roll();
  await expect(page.locator(".status")).toContainText("You have to capture.");
  await expect(page.locator("[data-from]")).toHaveCount(1);
  await table.tapCell(cellOf("red", 19));
  await expect(page.locator(".status")).toHaveText("That pawn is safe on its start.");
});

test("under playOn the places are shown, and only finishers are ranked", async ({
  table,
  page,
}) => {
  await table.open(
    positionAddress("red:40 green:40 blue:5 turn:red", {
      rules: "pawns:1,playOn:true",
      dice: [1, 2],
    }),
  );
  await table.roll();
  await table.move(40);
  await expect(page.locator('.card[data-color="red"]')).toContainText("1st");
  await table.playOut();
  await expect(page.locator(".result li")).toHaveText([/1st Red/, /2nd Green/]);
});

test("an impossible address is refused, and the game stays", async ({ table, page }) => {
  const position = "red:0,0,0,7 blue:0,0,0,0 turn:red";
  await table.open(positionAddress(position));
  await page.goto(table.url + positionAddress("red:0,0,0,21 blue:0,0,0,1 turn:red"));
  await expect(table.dialog).toContainText("not a possible one");
  await table.expectPosition(position);
});
