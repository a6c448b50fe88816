import { Game, gameAddress, MIDDLE_GAME, playedGame, seedRolling } from "../support/engine.mjs";
import { expect } from "./table.mjs";

const NAMES = {
  red: "Maria Magdalena!",
  green: "Wolfgang-Amadeus",
  blue: "Hermenegildalina",
  yellow: "Großmutter Wanda",
};
const seats = Object.fromEntries(Object.entries(NAMES).map(([color, name]) => [color, { name }]));
const kinds = { red: "person", green: "person", blue: "expert", yellow: "person" };

/** Visits every screen, mode and dialog with 16-letter names, and calls `check` on each. */
export async function tour(table, settings, check) {
  const { page } = table;
  const { default: t } = await import(`../../www/src/i18n/languages/${settings.language}.ts`);
  const press = (target) =>
    (typeof target === "string" ? table.button(target) : target).press("Enter");
  const dialog = async (name) => {
    await expect(table.dialog).toBeVisible();
    await check(name);
    await page.keyboard.press("Escape");
  };
  const follow = (game) => table.follow(gameAddress(game));
  const setModes = async (modes) => {
    await table.fromMenu(t.menu.settings);
    for (const [mode, isOn] of Object.entries(modes))
      await page
        .getByRole("switch", { name: new RegExp(`^${t.settings[mode].name}`) })
        .setChecked(isOn);
    await page.keyboard.press("Escape");
  };

  await table.open(
    "",
    { hints: true, ...settings },
    { kinds, names: NAMES, helped: { red: true }, shielded: { red: true } },
  );
  await page.waitForFunction(
    () => "font" in document.documentElement.dataset && document.fonts.status === "loaded",
  );
  await check("first screen");
  await press(page.locator(".seat button").first());
  await dialog("seat");
  await press(page.locator("#ours"));
  await dialog("our rules");

  const family = { teams: true, helped: ["red"], shielded: ["red"], threeTries: true };
  await follow(new Game({ position: MIDDLE_GAME, rules: family, seats, seed: seedRolling(4) }));
  await check("roll");
  await press(page.locator("#roll"));
  await table.expectPhase("move");
  await page.keyboard.press("h");
  await page.waitForSelector(".chance");
  await check("hint");
  await table.tapCell([8, 5]);
  await page.waitForSelector(".bubble");
  await check("refused move");
  await table.fromMenu();
  await check("menu");
  await press(t.menu.more);
  await check("more");
  await press(t.menu.share);
  await dialog("share");
  for (const path of [
    ["rules"],
    ["settings"],
    ["more", "position"],
    ["more", "keys"],
    ["more", "open"],
  ]) {
    await table.fromMenu(...path.map((name) => t.menu[name]));
    await dialog(path.at(-1));
  }
  await table.follow("#game=1.cut");
  await dialog("refusal");

  const setup = {
    seed: "4",
    seats,
    rules: { pawns: 1, enterOn: "any", playOn: true },
  };
  await follow(playedGame(setup));
  await check("win");
  await press(t.menu.review);
  await page.getByText(t.review.table).press("Enter");
  await check("review");
  await press(t.replay.moves);
  await check("replay");
  await press(t.replay.dice);
  await dialog("dice");
  await follow(playedGame(setup, 9));
  await check("notice");
  await press(t.close);
  await table.fromMenu(t.menu.games);
  await check("saved games");
  await press(t.games.remove);
  await dialog("question");
  await page.keyboard.press("Escape");

  await follow(new Game({ position: MIDDLE_GAME.replace("turn:red", "turn:blue"), seats }));
  await setModes({ realDie: true });
  await check("real die");
  await setModes({ tableMode: true });
  await check("table mode with a real die");
  await follow(new Game({ position: MIDDLE_GAME, seats }));
  await check("table mode with a real die, by the buttons");
  await setModes({ realDie: false });
  await check("table mode");
  await setModes({ tableMode: false });

  await table.fromMenu(t.menu.newGame);
  await press(page.locator("#little-ones"));
  await check("first screen for little ones");
  const counting = new Game({
    position: "red:3,26 green:0,0 blue:0,1 yellow:0,0 turn:red",
    rules: "toddler",
    seats,
  });
  counting.roll(5);
  await follow(counting);
  await page.keyboard.press("1");
  await check("counting along");
  await follow(playedGame({ seed: "4", seats, rules: { board: "small", pawns: 2, teams: true } }));
  await check("a team's win for little ones");
  await press(t.result.walkHome);
  await check("walk home");
}
