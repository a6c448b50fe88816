import { readFileSync } from "node:fs";
import { Game, gameAddress, MIDDLE_GAME, playedGame, positionAddress } from "../support/engine.mjs";
import { expect, Table, test } from "./table.mjs";

const bytes = (name) => readFileSync(new URL(`../data/${name}`, import.meta.url));
const SAVE_V1 = `${bytes("save-v1.txt")}`;
const after = (rolls) => playedGame({ seed: "3", rules: "preschool" }, rolls);

test("saved games can be told apart, continued, shared and deleted", async ({ table, page }) => {
  const first = playedGame(
    { seed: "1", rules: { pawns: 2, barriers: true }, seats: { red: { name: "Ola" } } },
    30,
  );
  await table.open(first);
  await table.follow(gameAddress(after(4)));
  await expect(table.notice).toHaveText("The previous game is in Saved games.");
  await table.fromMenu("Saved games");
  await expect(page.locator(".games li")).toHaveText([
    /Ola.*Frog.*Unfinished · .*20\d\d.*Pawns for each player: 2, Walls/s,
  ]);
  await table.button("Share a link").click();
  expect(Game.load(await page.getByLabel("Link to this game").inputValue()).save()).toBe(
    first.save(),
  );
  await page.keyboard.press("Escape");
  await table.button("Continue").click();
  await table.expectPosition(first.position());

  await table.fromMenu("Saved games");
  await table.button("Delete").tap();
  await table.breathe();
  await table.dialog.getByRole("button", { name: "Delete" }).tap();
  await expect(page.locator(".games li")).toHaveCount(1);
  await table.holdAndSlide(table.dialog.getByRole("button", { name: "Delete" }), 700, 80);
  await expect(page.locator(".games li")).toHaveCount(0);
});

test("a link that goes back in the game says so, and offers the way back", async ({ table }) => {
  await table.open(after(9));
  await table.follow(gameAddress(after(4)));
  await table.expectPosition(after(4).position());
  await expect(table.notice).toContainText("at another point");
  await table.button("Go back to it").click();
  await table.expectPosition(after(9).position());
});

test("a game with odd names goes out as a file and a link, and comes back the same", async ({
  table,
  page,
  browser,
}) => {
  await table.open();
  await table.fromMenu("Open a game");
  await table.upload(Buffer.from(`\ufeff${SAVE_V1.replaceAll("\n", "\r\n")}`, "utf16le"));
  await expect(page.locator(".yard bdi")).toHaveText(["Żaneta 🐞", '"Tata"\n<b>', "Whale"]);
  await table.settled();
  const save = await table.autosave();

  const [download] = await Promise.all([
    page.waitForEvent("download"),
    table.fromMenu("More", "Save to a file"),
  ]);
  expect(download.suggestedFilename()).toMatch(/^chinczyk-Żaneta-Tata-b-\d{4}-\d\d-\d\d\.txt$/);
  expect(readFileSync(await download.path(), "utf8")).toBe(save);

  await table.fromMenu("More", "Share a link");
  await expect(table.dialog).toContainText("a copy of the game");
  const elsewhere = new Table(
    await browser.newPage(),
    await page.getByLabel("Link to this game").inputValue(),
  );
  await elsewhere.open();
  expect(await elsewhere.autosave()).toBe(save);
  await elsewhere.page.close();
});

test("a save or a link opens however it was passed on: pasted, as a file, or in the address", async ({
  table,
  page,
}) => {
  await table.open(`/${gameAddress(after(1))}`);
  expect([await table.autosave(), page.url()]).toEqual([after(1).save(), table.url]);
  await table.follow(gameAddress(after(2)).replace("=", "%3D"));
  expect(await table.autosave()).toBe(after(2).save());
  const ways = [
    (game) => game.save().replace(/^/gm, "> "),
    (game) => `[25.12.2026, 10:15] Ola: ${game.save()}`,
    (game) => game.save().replaceAll("\n", " "),
    (game) => (table.url + gameAddress(game)).replace(/.{60}/g, "$&\n"),
  ];
  for (const [index, passOn] of ways.entries()) {
    const [pasted, filed] = [after(3 + 2 * index), after(4 + 2 * index)];
    await table.fromMenu("More", "Open a game");
    await page.getByLabel("Paste a link or a saved game").fill(passOn(pasted));
    await table.button("Open").press("Enter");
    await expect.poll(table.autosave).toBe(pasted.save());
    await table.fromMenu("More", "Open a game");
    await table.upload(passOn(filed));
    await expect.poll(table.autosave).toBe(filed.save());
  }
});

test.describe("in Polish", () => {
  test.use({ locale: "pl" });

  test("a bad file is refused with its cause and line, and the game is untouched", async ({
    table,
    page,
  }) => {
    await table.open(positionAddress(MIDDLE_GAME));
    const before = await table.stored();
    const photo = Buffer.alloc(4e6, await page.screenshot({ type: "jpeg" }));
    await table.fromMenu("Więcej", "Otwórz grę");
    for (const [text, words] of [
      [SAVE_V1.replace("B5/12", "B5/13"), /ruch niezgodny z zasadami\.\s+Zobacz wiersz 10\./],
      [SAVE_V1.replace("save 1", "save 3"), /nowszej wersji/],
      [SAVE_V1.slice(0, 300), /ucięty/],
      [bytes("passed-on/save-cp1250.txt"), /kodowaniu, takim jak Windows-1250/],
      ["lista zakupów", /nie jest zapis/],
      [photo, /nie jest zapis/],
      [SAVE_V1.padEnd(3e6), /za duży/],
    ]) {
      await table.upload(text);
      await expect(table.dialog).toContainText(words);
      await page.keyboard.press("Escape");
    }
    expect(await table.stored()).toEqual(before);
    await table.expectPosition(MIDDLE_GAME);
  });
});

test("an impossible address is refused, and the game stays", async ({ table }) => {
  await table.open(positionAddress(MIDDLE_GAME));
  await table.follow(positionAddress("red:0,0,0,21 blue:0,0,0,1 turn:red"));
  await expect(table.dialog).toContainText("not a possible one");
  await table.expectPosition(MIDDLE_GAME);
});

test("what version 1 stored in the browser opens whole", async ({ table, page }) => {
  await page.addInitScript(
    (stored) => Object.assign(localStorage, stored),
    JSON.parse(bytes("storage-v1.json")),
  );
  await page.goto(table.url);
  await table.expectPhase("move");
  await expect(page.locator("html")).toHaveAttribute("lang", "de");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await table.fromMenu("Frühere Spiele");
  await expect(page.locator(".games li")).toHaveText([/Ola.*Nicht beendet/s]);
  await page.keyboard.press("Escape");
  await table.fromMenu("Neues Spiel");
  await expect(page.getByLabel("Käfer: Name")).toHaveValue("Ola");
  await expect(table.button("Frosch: Computer: schwer")).toBeVisible();
  await page.getByRole("button", { name: /Hausregeln/, pressed: true }).click();
  await expect(page.getByRole("radio", { name: "Beliebt" })).toBeChecked();
  await expect(page.getByRole("radio", { name: "Auslosen" })).toBeChecked();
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
    await expect(table.notice).toContainText("cannot keep the game");
    await table.roll();
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      table.button("Save to a file").click(),
    ]);
    expect(Game.load(readFileSync(await download.path(), "utf8")).state().die).toBe(4);
    await table.button("Close").click();
    await table.move(5);
    await expect(table.notice).toHaveCount(0);

    const playing = await table.position();
    await table.follow(positionAddress(MIDDLE_GAME));
    await table.button("Give it up").tap();
    await table.expectPosition(playing);
    await table.button("Give it up").click();
    await table.expectPosition(MIDDLE_GAME);
  });
}

test("an unreadable autosave is set aside, and storage cleared under a game is written again", async ({
  table,
  page,
}) => {
  const damaged = SAVE_V1.slice(0, 200);
  await table.open({ save: () => damaged });
  await expect(table.notice).toContainText("set aside");
  await table.button("Play").tap();
  await table.fromMenu("Saved games");
  await expect(table.dialog).toContainText("A game that cannot be read");
  expect(Object.values(await table.stored())).toContain(damaged);
  const save = await table.autosave();
  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await table.expectPhase("roll");
  expect(await table.autosave()).toBe(save);
});

test("a second tab follows the first, and plays the computer's turn when the first is closed", async ({
  table,
  page,
  context,
}) => {
  const game = new Game({
    position: "red:0,0,0,5 blue:0,0,0,9 turn:red",
    seats: { blue: { bot: "greedy" } },
  });
  game.roll(6);
  await table.open(game, { counting: true });
  const follower = new Table(await context.newPage(), table.url);
  await follower.open();
  await page.locator('[data-from="5"]').tap();
  await follower.expectPosition("red:0,0,0,11 blue:0,0,0,9 turn:blue");
  await page.close();
  await follower.expectPosition(/turn:red/);
});

test("the browser is asked to keep the storage, and a home-screen app on iOS shares its files", async ({
  table,
  page,
}) => {
  await page.addInitScript(() => {
    navigator.storage.persist = async () => Object.assign(window, { isPersisted: true });
    const share = async ({ files }) => Object.assign(window, { shared: await files[0].text() });
    Object.assign(navigator, { standalone: true, canShare: () => true, share });
  });
  await table.open(new Game());
  await table.roll();
  await table.fromMenu("More", "Save to a file");
  await expect
    .poll(() => page.evaluate(() => [window.isPersisted, window.shared]))
    .toEqual([true, await table.autosave()]);
});
