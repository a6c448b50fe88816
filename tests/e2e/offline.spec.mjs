import { Game, gameAddress, playedGame } from "../support/engine.mjs";
import { ROOT, serve } from "../support/server.mjs";
import { expect, test } from "./table.mjs";

test.describe("with a service worker", () => {
  test.use({ serviceWorkers: "allow" });

  async function visit(table, options) {
    const site = await serve(options);
    table.url = site.url;
    await table.open();
    await table.page.waitForFunction(() => navigator.serviceWorker.controller);
    return site;
  }

  test("after one visit under a sub-path, all of it works with the server gone", async ({
    table,
    page,
    context,
  }) => {
    const site = await visit(table);
    const session = await context.newCDPSession(page);
    const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
    expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
    await site.close();
    await session.send("Network.clearBrowserCache");

    await page.goto(
      `${site.url}?from=messenger${gameAddress(playedGame({ seed: "1", rules: "preschool" }))}`,
    );
    await page.reload();
    await table.button("Review").click();
    await expect(page.locator(".graph")).toBeVisible();
    await page.keyboard.press("Escape");
    await table.fromMenu("Settings");
    await page.getByLabel("Language").selectOption("de");
    await expect(page.locator("html")).toHaveAttribute("lang", "de");
  });

  test("a browser that knows no 'wasm-unsafe-eval' plays too, at the same address and offline", async ({
    page,
  }) => {
    // Such a browser skips the keyword, as if it were not there.
    const site = await serve({
      edit: (name, bytes) =>
        name.endsWith(".html") ? `${bytes}`.replace("'wasm-unsafe-eval'", "") : bytes,
    });
    const game = playedGame({ seed: "1" }, 40);
    await page.goto(site.url + gameAddress(game));
    await expect(page.locator("main")).toHaveAttribute("data-position", game.position());
    expect(page.url()).toBe(site.url);

    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await site.close();
    await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
    await page.reload({ waitUntil: "commit" });
    await expect(page.locator("main")).toHaveAttribute("data-position", game.position());
  });

  test("a new version is offered, and never reloads by itself", async ({ table, page }) => {
    let suffix = "";
    const site = await visit(table, {
      edit: (name, bytes) => (name === "sw.js" ? bytes + suffix : bytes),
    });
    await table.button("Play").tap();
    suffix = "\n// newer";
    await page.evaluate(async () => {
      window.isSamePage = true;
      await (await navigator.serviceWorker.getRegistration()).update();
    });
    await page.locator("#menu").click();
    await expect(table.button("Load the new version")).toBeVisible();
    expect(await page.evaluate(() => window.isSamePage)).toBe(true);
    await Promise.all([page.waitForEvent("load"), table.button("Load the new version").click()]);
    await table.expectPhase("roll");
    await site.close();
  });
});

test("the policy allows this origin alone", async ({ table, page }) => {
  await table.open();
  const policy = page.locator('meta[http-equiv="Content-Security-Policy"]');
  await expect(policy).toHaveAttribute(
    "content",
    /^default-src 'self'; script-src 'self' 'wasm-unsafe-eval';/,
  );
});

test("if the module cannot load, the page says why", async ({ table, page }) => {
  await page.route("**/*.wasm", (route) => route.fulfill({ status: 404 }));
  await page.goto(table.url);
  await expect(page.getByRole("alert")).toContainText("could not be loaded");
  await page.addInitScript(() => delete window.WebAssembly);
  await page.unroute("**/*.wasm");
  await page.reload();
  await expect(page.getByRole("alert")).toContainText("no WebAssembly");
});

test("opened as a file, the page says that it cannot run so", async ({ page }) => {
  await page.goto(`file://${ROOT}dist/index.html`);
  await expect(page.getByText("cannot run from a file")).toBeVisible();
});

test("the expert loads only when needed, and the game goes on without it", async ({
  table,
  page,
}) => {
  let requests = 0;
  await page.route("**/weights*", (route) => {
    requests++;
    return route.abort();
  });
  const game = new Game({
    position: "red:0,0,0,0 blue:0,0,3,9 turn:red",
    seats: { blue: { bot: "expert" } },
  });
  await table.open(gameAddress(game), { realDie: true });
  expect(requests).toBe(0);
  await page.locator('[data-face="1"]').tap();
  await expect(page.locator(".notice")).toContainText("The expert could not be loaded");
  await table.expectPhase("roll");
  expect(Game.load(await table.autosave()).state().length).toBe(3);
});
