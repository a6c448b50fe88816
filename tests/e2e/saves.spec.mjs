import { readFileSync } from "node:fs";
import {
  Game,
  gameAddress,
  MIDDLE_GAME,
  playedGame,
  positionAddress,
  seedRolling,
} from "../support/engine.mjs";
import { expect, Table, test } from "./table.mjs";

const data = (name) => readFileSync(new URL(`../data/${name}`, import.meta.url), "utf8");
const SAVE_V1 = data("save-v1.txt");

test("undo goes back over the computer's turn and over passes, and the dice stay the same", async ({
  table,
  page,
}) => {
  const position = "red:0,0,0,38 blue:0,0,0,9 turn:red";
  await table.open(
    gameAddress(
      new Game({ position, seats: { blue: { bot: "greedy" } }, seed: seedRolling(2, 3, 5, 1) }),
    ),
  );
  await table.roll();
  await table.move(38);
  await table.roll();
  const latest = "red:0,0,0,40 blue:0,0,0,13 turn:red";
  await table.expectPosition(latest);

  await page.locator("#menu").click();
  await expect(table.dialog.locator(".tiles button").first()).toHaveText("Undo");
  await table.button("Undo").click();
  await table.expectPosition(position);
  await table.expectPhase("move");
  await page.reload();
  await table.fromMenu("Redo");
  await table.expectPosition(latest);

  await table.fromMenu("Undo");
  await table.move(38);
  await table.roll();
  await table.expectPosition(latest);
});

test("a replay steps and plays back without changing the game", async ({ table, page }) => {
  const setup = { seed: "2", rules: "preschool" };
  await table.open(gameAddress(playedGame(setup, 6)));
  const before = await table.stored();
  await table.fromMenu("Replay");
  const board = table.dialog.locator(".board");
  await expect(table.dialog.locator(".moves li")).toHaveCount(6);
  await table.button("One roll on").click();
  await expect(board).toHaveAttribute("data-shown", playedGame(setup, 1).position());
  await table.dialog.locator(".moves button").nth(3).click();
  await expect(board).toHaveAttribute("data-shown", playedGame(setup, 4).position());
  await table.button("Play back").click();
  await expect(board).toHaveAttribute("data-shown", playedGame(setup, 6).position());
  await page.keyboard.press("Escape");
  expect(await table.stored()).toEqual(before);
  await table.expectPosition(playedGame(setup, 6).position());
});

test("the last 20 games are kept, to be continued or deleted", async ({ table, page }) => {
  const games = Array.from({ length: 23 }, (_, index) =>
    playedGame({ seed: "3", rules: "preschool" }, index + 1),
  );
  await table.open();
  for (const game of games) {
    await page.goto(table.url + gameAddress(game));
    await expect.poll(table.autosave).toBe(game.save());
  }
  await table.fromMenu("Saved games");
  await expect(page.locator(".games li")).toHaveCount(20);
  await table.button("Continue").click();
  await table.expectPosition(games[2].position());
  expect(Object.values(await table.stored())).toContain(games[22].save());

  await table.fromMenu("Saved games");
  await table.button("Delete").tap();
  await table.dialog.getByRole("button", { name: "Delete" }).tap();
  await expect(page.locator(".games li")).toHaveCount(20);
  await table.holdAndSlide(table.dialog.getByRole("button", { name: "Delete" }), 700, 80);
  await expect(page.locator(".games li")).toHaveCount(19);
});

test("a game with odd names goes out as a file and a link, and comes back the same", async ({
  table,
  page,
  browser,
}) => {
  await table.open();
  await table.upload(Buffer.from(`\ufeff${SAVE_V1.replaceAll("\n", "\r\n")}`, "utf16le"));
  await expect(page.locator(".card bdi")).toHaveText(["Żaneta 🐞", '"Tata"\n<b>', "Blue"]);
  await table.settled();
  const save = await table.autosave();

  const [download] = await Promise.all([
    page.waitForEvent("download"),
    table.fromMenu("Save to a file"),
  ]);
  expect(download.suggestedFilename()).toMatch(/^chinczyk-Żaneta-Tata-b-\d{4}-\d\d-\d\d\.txt$/);
  expect(readFileSync(await download.path(), "utf8")).toBe(save);

  await table.button("Share a link").click();
  const link = await page.getByLabel("Link to this game").inputValue();
  const elsewhere = new Table(await browser.newPage(), link);
  await elsewhere.open();
  expect(await elsewhere.autosave()).toBe(save);
  await elsewhere.page.close();
});

test.describe("in Polish", () => {
  test.use({ locale: "pl" });

  test("a bad file is refused with its cause and line, and the game is untouched", async ({
    table,
    page,
  }) => {
    await table.open(positionAddress(MIDDLE_GAME));
    const before = await table.stored();
    for (const [text, words] of [
      [SAVE_V1.replace("B5/12", "B5/13"), /ruch niezgodny z zasadami\.\s+Zobacz wiersz 10\./],
      [SAVE_V1.replace("save 1", "save 2"), /nowszej wersji/],
      [SAVE_V1.slice(0, 300), /ucięty/],
      ["lista zakupów", /nie jest zapis/],
      [SAVE_V1.padEnd(3e6), /za duży/],
    ]) {
      await table.upload(text);
      await expect(table.dialog).toContainText(words);
      await page.keyboard.press("Escape");
      await table.button("Zamknij").click();
    }
    expect(await table.stored()).toEqual(before);
    await table.expectPosition(MIDDLE_GAME);
  });
});

test("what version 1 stored in the browser opens whole", async ({ table, page }) => {
  await page.addInitScript(
    (stored) => Object.assign(localStorage, stored),
    JSON.parse(data("storage-v1.json")),
  );
  await table.open();
  await table.expectPhase("move");
  await expect(page.locator("html")).toHaveAttribute("lang", "de");
  await table.fromMenu("Frühere Spiele");
  await expect(page.locator(".games li")).toHaveText([/Ola.*Nicht beendet/s]);
  await page.keyboard.press("Escape");
  await table.fromMenu("Neues Spiel");
  await expect(page.getByLabel("Rot: Name")).toHaveValue("Ola");
  await expect(page.getByLabel("Grün: wer spielt")).toHaveValue("expert");
  await expect(page.getByRole("radio", { name: /Beliebt/ })).toBeChecked();
});

const BROKEN_STORAGE = {
  full: () => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  },
  blocked: () => {
    const get = () => {
      throw new DOMException("blocked", "SecurityError");
    };
    Object.defineProperty(window, "localStorage", { get });
  },
};

for (const [kind, breakStorage] of Object.entries(BROKEN_STORAGE)) {
  test(`with storage ${kind}, the game goes on, says so once and is not given up unasked`, async ({
    table,
    page,
  }) => {
    await page.addInitScript(breakStorage);
    await table.open(positionAddress(MIDDLE_GAME, { dice: [4] }));
    await expect(page.locator(".notice")).toContainText("cannot keep the game");
    await table.roll();
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      table.button("Save to a file").click(),
    ]);
    expect(Game.load(readFileSync(await download.path(), "utf8")).state().die).toBe(4);
    await table.button("Close").click();
    await table.move(5);
    await expect(page.locator(".notice")).toHaveCount(0);

    const playing = await table.position();
    await page.goto(table.url + positionAddress(MIDDLE_GAME));
    await table.button("Give it up").tap();
    await table.expectPosition(playing);
    await table.button("Give it up").click();
    await table.expectPosition(MIDDLE_GAME);
  });
}

test("an unreadable autosave is set aside, and damaged settings do no harm", async ({
  table,
  page,
}) => {
  const damaged = SAVE_V1.slice(0, 200);
  await table.open();
  await page.evaluate((save) => {
    localStorage["chinczyk:current"] = save;
    localStorage["chinczyk:settings"] = '{"pace":7,"theme":"pink","language":"xx"}';
    localStorage["chinczyk:line-up"] = '{"kinds":null,"names":{"red":5},"rules":{"pawns":9}';
  }, damaged);
  await page.reload();
  await expect(page.locator(".notice")).toContainText("set aside");
  await table.button("Play").tap();
  await table.roll();
  expect(Object.values(await table.stored())).toContain(damaged);
  await table.fromMenu("Saved games");
  await expect(table.dialog).toContainText("A game that cannot be read");
});

test("a second tab follows the first, and never overwrites it even if it hears nothing", async ({
  table,
  context,
}) => {
  await table.open(positionAddress(MIDDLE_GAME, { dice: [4] }));
  const [listening, deaf] = [
    new Table(await context.newPage(), table.url),
    new Table(await context.newPage(), table.url),
  ];
  await deaf.page.addInitScript(() => {
    for (const type of ["storage", "focus"])
      addEventListener(type, (event) => event.stopImmediatePropagation(), true);
  });
  await listening.open();
  await deaf.open();
  await table.roll();
  await table.move(17);
  const newest = await table.autosave();
  await listening.expectPosition(await table.position());
  await deaf.expectPosition(MIDDLE_GAME);
  await deaf.page.evaluate(() => document.querySelector("#roll").click());
  await deaf.expectPosition(await table.position());
  expect(await deaf.autosave()).toBe(newest);
});
