import { Game, MIDDLE_GAME, positionAddress } from "../support/engine.mjs";
import { cellOf, expect, test } from "./table.mjs";

/** Stands in for the device's voices, and records what is said and every tone. */
function listen(voices) {
  Object.assign(window, { said: [], tones: [] });
  window.SpeechSynthesisUtterance = class {
    constructor(text) {
      this.text = text;
    }
  };
  // It never reports an end, so a turn that waited for speech would stick.
  const speak = ({ text, voice }) => text.trim() && window.said.push(`${voice.name}: ${text}`);
  Object.defineProperty(window, "speechSynthesis", {
    value: { getVoices: () => voices, speak, cancel() {} },
  });
  const setValueAtTime = AudioParam.prototype.setValueAtTime;
  AudioParam.prototype.setValueAtTime = function (value, time) {
    if (value > 20) window.tones.push(value);
    return setValueAtTime.call(this, value, time);
  };
}

const REMOTE = { name: "remote", lang: "en-GB", localService: false, default: true };
const LOCAL = { name: "local", lang: "en-US", localService: true };
const COUNTING = { counting: true, speech: true };

async function countFourSquares(table) {
  const counted = table.page.locator('#roll path[stroke="var(--night)"]');
  await table.tapCell(cellOf("red", 5));
  for (let count = 1; count < 4; count++) {
    await expect(counted).toHaveCount(count);
    await table.page.waitForTimeout(250);
    await expect(counted).toHaveCount(count);
    await table.tapCell([1, 9]);
  }
  await table.expectPhase("roll");
}

test("little ones picks the rules, computer, pace and counting, and gives the old ones back", async ({
  table,
  page,
}) => {
  await table.open();
  await page.getByRole("radio", { name: /Popular/ }).check();
  await table.button("Little ones").tap();
  await table.button("Little ones").tap();
  await expect(page.getByRole("radio", { name: /Popular/ })).toBeChecked();
  await expect(page.getByLabel("Blue: who plays")).toHaveValue("greedy");
  await table.button("Little ones").tap();
  await table.button("Play").tap();
  const save = await table.autosave();
  expect(save).toContain("rules preschool\nseat red person\nseat blue gentle\n");
  expect(JSON.parse((await table.stored())["chinczyk:settings"])).toMatchObject({
    pace: "slow",
    counting: true,
  });
});

test("for little ones, a finger opens the menu only with a hold and a slide", async ({
  table,
  page,
}) => {
  await table.open(positionAddress(MIDDLE_GAME), { littleOnes: true });
  const menu = page.locator("#menu");
  await menu.tap();
  await table.holdAndSlide(menu, 0, -90);
  await table.holdAndSlide(menu, 800, -5);
  await page.waitForTimeout(500);
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await table.holdAndSlide(menu, 800, -90);
  await table.button("Close").click();
  await menu.press("Enter");
  await expect(table.dialog).toBeVisible();
});

test("counting along takes a tap a square, spoken by a voice on the device", async ({
  table,
  page,
}) => {
  await page.addInitScript(listen, [REMOTE, LOCAL]);
  await table.open(positionAddress(MIDDLE_GAME, { dice: [4] }), COUNTING);
  await table.roll();
  await countFourSquares(table);
  const words = ["Red to roll.", "four", "one", "two", "three", "four", "Green to roll."];
  expect(await page.evaluate(() => window.said)).toEqual(words.map((text) => `local: ${text}`));
});

test("without such a voice, rising tones count, and mute silences them", async ({
  table,
  page,
}) => {
  await page.addInitScript(listen, [REMOTE]);
  await table.open(positionAddress(MIDDLE_GAME, { dice: [4] }), COUNTING);
  await table.roll();
  await page.evaluate(() => window.tones.splice(0));
  await countFourSquares(table);
  const tones = await page.evaluate(() => window.tones.splice(0));
  expect(new Set(tones).size).toBe(4);
  expect(tones).toEqual([...tones].sort((a, b) => a - b));
  await table.button("Mute").tap();
  await table.roll();
  expect(await page.evaluate(() => [window.said, window.tones])).toEqual([[], []]);
});

test("entering is not counted, and a parent can finish a move at once", async ({ table, page }) => {
  await table.open(positionAddress(MIDDLE_GAME, { dice: [6, 5] }), COUNTING);
  await table.roll();
  expect(await table.move(0)).toBe("roll");
  await table.roll();
  await page.locator('[data-from="11"]').tap();
  await table.button("Finish the move").tap();
  await table.expectPhase("roll");
  expect(await table.position()).toContain("green:0,0,16,30");
});

for (const [width, height] of [
  [820, 1180],
  [1180, 820],
]) {
  test(`in table mode at ${width}×${height} the die goes round the corners, facing each player`, async ({
    table,
    page,
  }) => {
    await page.setViewportSize({ width, height });
    await table.open(
      positionAddress("red:0 green:0 blue:0 yellow:0 turn:red", {
        rules: "pawns:1",
        dice: [1, 1, 1],
      }),
      { tableMode: true },
    );
    for (const [isRight, isTop] of [
      [false, false],
      [false, true],
      [true, true],
      [true, false],
    ]) {
      const box = await page.locator("#roll").boundingBox();
      expect([box.x > width / 2, box.y + box.height < height / 2]).toEqual([isRight, isTop]);
      await expect(page.locator(".die")).toHaveCSS(
        "transform",
        isTop ? "matrix(-1, 0, 0, -1, 0, 0)" : "none",
      );
      await table.roll();
    }
  });
}

test("a real die is typed in, and a wrong face can be corrected", async ({ table }) => {
  await table.open(positionAddress(MIDDLE_GAME), { realDie: true });
  await table.button("I rolled 3").tap();
  await table.expectPhase("move");
  await table.fromMenu("Undo");
  await table.button("I rolled 4").tap();
  await table.expectPhase("move");
  expect(Game.load(await table.autosave()).history()).toEqual([
    [{ kind: "rolled", color: "red", die: 4, typed: true }],
  ]);
});

test("the screen stays awake during a game only, and can be filled", async ({ table, page }) => {
  await page.addInitScript(() => {
    window.locks = 0;
    const request = async () => {
      window.locks++;
      return { release: async () => window.locks-- };
    };
    Object.defineProperty(navigator, "wakeLock", { value: { request } });
  });
  await table.open(positionAddress("red:40 blue:0 turn:red", { rules: "pawns:1", dice: [1] }));
  expect(await page.evaluate(() => window.locks)).toBe(1);
  await table.playOut();
  expect(await page.evaluate(() => window.locks)).toBe(0);
  await table.fromMenu("Full screen");
  await page.waitForFunction(() => document.fullscreenElement);
});

test("printing gives two A4 sheets with no bitmap, under the longest rules", async ({
  table,
  page,
}) => {
  await page.addInitScript(() => {
    window.print = () => document.body.setAttribute("data-printed", "");
  });
  const rules =
    "headStart:true,rollAgainOnSix:true,threeTries:true,mustEnter:true,mustCapture:true,safeStart:true,playOn:true";
  await table.open(positionAddress(MIDDLE_GAME, { rules }), { language: "de", theme: "dark" });
  await table.fromMenu("Brett drucken");
  await page.waitForSelector("[data-printed]", { state: "attached" });
  await expect(page.locator("#print")).toContainText("Wer schlagen kann, muss es tun.");
  const pdf = (await page.pdf({ preferCSSPageSize: true })).toString("latin1");
  expect(pdf.match(/\/MediaBox \[0 0 59[45][.\d]* 84[12][.\d]*\]/g)).toHaveLength(2);
  expect(pdf).not.toContain("/Subtype /Image");
});

test("with reduced motion no frame is animated, and the last move stays marked", async ({
  table,
  page,
}) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await table.open(positionAddress(MIDDLE_GAME, { dice: [4] }));
  await table.roll();
  await page.evaluate(() => {
    window.paints = 0;
    const drawImage = CanvasRenderingContext2D.prototype.drawImage;
    CanvasRenderingContext2D.prototype.drawImage = function (...values) {
      window.paints++;
      return drawImage.apply(this, values);
    };
  });
  await table.move(5);
  expect(await page.evaluate(() => window.paints)).toBe(2);
  const [row, column] = cellOf("red", 5);
  const pixel = await page
    .locator("canvas")
    .evaluate(
      (canvas, [x, y]) => [
        ...canvas.getContext("2d").getImageData(x * canvas.width, y * canvas.width, 1, 1).data,
      ],
      [(column + 0.8) / 11.6, (row + 0.8) / 11.6],
    );
  expect(pixel).toEqual([0xd6, 0x34, 0x2c, 0xff]);
});
