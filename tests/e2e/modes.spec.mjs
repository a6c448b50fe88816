import { MIDDLE_GAME, positionAddress } from "../support/engine.mjs";
import { cellOf } from "./squares.mjs";
import { expect, test } from "./table.mjs";

test("quick taps while counting are queued, and a parent can finish a move at once", async ({
  table,
  page,
}) => {
  await table.open(positionAddress(MIDDLE_GAME, { dice: [6, 5] }), {
    counting: true,
    pace: "slow",
  });
  await table.roll();
  const [hands, piece] = [await table.hands(), await table.pointOf(cellOf("red", 5))];
  await Promise.all(Array.from({ length: 6 }, () => [hands.down(0, piece), hands.up(0)]).flat());
  await table.expectPhase("roll");
  await table.roll();
  await page.locator('[data-from="11"]').tap();
  await table.button("Finish the move").tap();
  await table.expectPhase("roll");
  expect(await table.position()).toContain("red:0,11,17,42 green:0,0,16,30");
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

test("a real die is typed in, no face is pointed at, and a wrong one can be corrected", async ({
  table,
  page,
}) => {
  await table.open(positionAddress(MIDDLE_GAME), { realDie: true });
  await table.tapCell([5, 5]);
  await expect(page.locator(".faces[data-nudged]")).toBeVisible();
  await expect(page.locator(".pointer")).toHaveCount(0);
  await table.button("I rolled 3").tap();
  await table.expectPhase("move");
  await table.button("Undo").tap();
  await table.button("I rolled 4").tap();
  await table.expectPhase("move");
  expect((await table.game()).history()).toEqual([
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
  await table.fromMenu("More", "Full screen");
  await page.waitForFunction(() => document.fullscreenElement);
});

test("printing gives two A4 sheets with no bitmap, and the browser's own Print has today's rules", async ({
  table,
  page,
}) => {
  await page.addInitScript(() => {
    window.print = () => document.body.setAttribute("data-printed", "");
  });
  const expectTwoSheets = async (name) => {
    const path = process.env.SCREENSHOTS && `${process.env.SCREENSHOTS}/${name}.pdf`;
    const pdf = (await page.pdf({ preferCSSPageSize: true, path })).toString("latin1");
    expect(pdf.match(/\/MediaBox \[0 0 59[45][.\d]* 84[12][.\d]*\]/g)).toHaveLength(2);
    expect(pdf).not.toContain("/Subtype /Image");
  };
  const longest =
    "headStart,rollAgainOnSix,threeTries,mustEnter,mustCapture,safeStart,teams,barriers,threeSixes,rollAgainOnCapture,".replaceAll(
      ",",
      ":true,",
    );
  await table.open(
    positionAddress(MIDDLE_GAME, {
      rules: `${longest}exactFinish:false,helped:red+blue,shielded:green`,
    }),
    { language: "de", theme: "dark" },
  );
  await table.fromMenu("Mehr", "Brett drucken");
  await page.waitForSelector("[data-printed]", { state: "attached" });
  await expect(page.locator("#print")).toContainText("Schlagen geht vor Herauskommen.");
  await expectTwoSheets("longest rules");
  await table.follow(positionAddress("red:0,0 blue:0,0 turn:red", { rules: "toddler" }));
  await expectTwoSheets("small board");
  await expect(page.locator("#print")).toContainText("Es wird nicht geschlagen");
  await expect(page.locator("#print section > svg").first()).toHaveAttribute(
    "viewBox",
    /7\.6 7\.6$/,
  );
});

test("with reduced motion nothing hops or bobs, and the last move stays marked", async ({
  table,
  page,
}) => {
  await table.open(positionAddress(MIDDLE_GAME, { dice: [4, 1] }));
  const pictureOf = ([row, column]) =>
    table.canvas.evaluate(
      async (canvas, corner) => {
        await new Promise(requestAnimationFrame);
        const [x, y, side] = [...corner, 0.6].map((length) => (length * canvas.width) / 11.6);
        return `${canvas.getContext("2d").getImageData(x, y, side, side).data}`;
      },
      [column + 0.5, row + 0.5],
    );
  const untrodden = await pictureOf(cellOf("red", 6));
  await table.roll();
  await page.waitForFunction(
    () => "font" in document.documentElement.dataset && document.fonts.status === "loaded",
  );
  await table.canvas.evaluate((canvas) => {
    const context = canvas.getContext("2d");
    window.paints = 0;
    context.clearRect = (...area) => {
      window.paints++;
      CanvasRenderingContext2D.prototype.clearRect.apply(context, area);
    };
  });
  await table.breathe();
  await table.move(5);
  expect(await page.evaluate(() => [window.paints <= 5, document.getAnimations()])).toEqual([
    true,
    [],
  ]);
  await table.roll();
  expect(await pictureOf(cellOf("red", 6))).not.toBe(untrodden);
});
