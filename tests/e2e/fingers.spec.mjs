import { Game, MIDDLE_GAME, playedGame, positionAddress } from "../support/engine.mjs";
import { cellOf } from "./squares.mjs";
import { centreOf, expect, test } from "./table.mjs";

const PALM = 60;
const pawnsAt = (...steps) => `red:0,0,${steps} blue:0,0,0,0 turn:red`;
const moved = (...steps) => pawnsAt(...steps).replace("turn:red", "turn:blue");

function waiting(position, die) {
  const game = new Game({ position });
  game.roll(die);
  return game;
}

/** The corners of all that is painted for a piece, at rest or on offer, found by taking it away. */
async function cornersOfPiece(table, step) {
  const { page } = table;
  const [row, column] = cellOf("red", step);
  const pixels = () =>
    table.canvas.evaluate(
      async (canvas, cell) => {
        await new Promise(requestAnimationFrame);
        const square = canvas.width / 11.6;
        const [top, left, side] = [cell[0] - 0.6, cell[1] - 0.6, 2.8].map((length) =>
          Math.round(length * square),
        );
        const { data } = canvas.getContext("2d").getImageData(left, top, side, side);
        return { top, left, side, data: [...new Uint32Array(data.buffer)] };
      },
      [row, column],
    );
  await table.follow(positionAddress(pawnsAt(20, 30)));
  const empty = await pixels();
  await table.follow(positionAddress(pawnsAt(step, 30)));
  const resting = await pixels();
  await page.keyboard.press("4");
  await table.expectPhase("move");
  const offered = await pixels();
  const { x, y } = await table.canvas.boundingBox();
  const painted = [...empty.data.keys()].filter(
    (at) => resting.data[at] !== empty.data[at] || offered.data[at] !== empty.data[at],
  );
  const reach = (places) => [Math.min(...places) + 1.5, Math.max(...places) - 0.5];
  const xs = reach(painted.map((at) => x + empty.left + (at % empty.side)));
  const ys = reach(painted.map((at) => y + empty.top + Math.floor(at / empty.side)));
  expect(xs[1] - xs[0]).toBeGreaterThan(25);
  return xs.flatMap((across) => ys.map((down) => [across, down]));
}

for (const [line, steps] of Object.entries({ column: [2, 3], row: [13, 14] })) {
  test(`a tap on any corner of a piece moves that piece, in a ${line}`, async ({ table, page }) => {
    await table.open("", { realDie: true });
    for (const step of steps) {
      const corners = await cornersOfPiece(table, step);
      await table.follow(positionAddress(pawnsAt(...steps)));
      await page.keyboard.press("4");
      for (const corner of corners) {
        await table.expectPhase("move");
        await page.touchscreen.tap(...corner);
        await table.expectPosition(
          moved(...steps.map((at) => (at === step ? at + 4 : at)).sort((a, b) => a - b)),
        );
        await page.keyboard.press("u");
      }
    }
  });
}

test("a near miss counts, on the die too, a far one does not, and a blocked pawn says why", async ({
  table,
  page,
}) => {
  await table.open(positionAddress(MIDDLE_GAME, { dice: [4] }));
  const die = await page.locator("#roll").boundingBox();
  await page.touchscreen.tap(die.x - 12, die.y + die.height / 2);
  await table.expectPhase("move");
  await table.tapCell([9, 9]);
  await table.tapCell(cellOf("red", 42));
  await expect(page.locator(".bubble")).toHaveAttribute("data-reason", "tooFar");
  await expect(table.status).toHaveText("Too many! The base is nearer than that.");
  await table.expectPosition(MIDDLE_GAME);
  await table.tapCell([2.2, 3.1]);
  await table.expectPosition(
    "red:0,5,21,42 green:0,0,0,30 blue:0,8,23,44 yellow:0,0,3,41 turn:green",
  );
});

test("a drag carries the piece that was picked up: far off it slides back, near its route it goes", async ({
  table,
}) => {
  await table.open(waiting(pawnsAt(2, 3), 4));
  const hands = await table.hands();
  for (const [cell, position] of [
    [[1, 9], pawnsAt(2, 3)],
    [cellOf("red", 3), moved(3, 6)],
  ]) {
    await hands.down(0, await table.pointOf(cellOf("red", 2)));
    await hands.slide(0, await table.pointOf(cell));
    await hands.up(0);
    await table.settled();
    expect(await table.position()).toBe(position);
  }
});

test("a hand that has drifted off with one piece does not stop a finger from moving another", async ({
  table,
}) => {
  await table.open(waiting(pawnsAt(2, 13), 4));
  const hands = await table.hands();
  await hands.down(0, await table.pointOf(cellOf("red", 2)));
  await hands.slide(0, await table.pointOf(cellOf("red", 3)));
  await hands.tap(await table.pointOf(cellOf("red", 13)));
  await hands.up(0);
  await table.expectPosition(moved(2, 17));
});

test("a palm plays nothing, whether it is wide, lands in pieces, or lay there before the roll", async ({
  table,
  page,
}) => {
  await table.open(positionAddress(pawnsAt(2, 3), { dice: [4] }));
  const [hands, piece, die] = [
    await table.hands(),
    await table.pointOf(cellOf("red", 2)),
    await centreOf(page.locator("#roll")),
  ];
  await hands.down(0, die, PALM);
  await hands.up(0);
  await hands.down(0, await centreOf(table.button("Mute")));
  hands.pause(6000);
  await hands.up(0);
  await expect(table.button("Mute")).toHaveAttribute("aria-pressed", "false");
  expect((await table.game()).state().length).toBe(0);

  await hands.down(0, piece);
  await hands.tap(die);
  await table.expectPhase("move");
  await hands.up(0);
  await hands.down(0, piece, PALM);
  await hands.up(0);
  for (const id of [0, 1, 2]) await hands.down(id, [piece[0] + 4 * id, piece[1]]);
  for (const id of [0, 1, 2]) await hands.up(id);
  for (const [radius, rest] of [
    [8, 6000],
    [30, 2000],
  ]) {
    await hands.down(0, piece, radius);
    hands.pause(rest);
    await hands.up(0);
  }
  expect([await table.settled(), await table.position()]).toEqual(["move", pawnsAt(2, 3)]);

  await hands.down(0, piece);
  hands.pause(2000);
  await hands.up(0);
  await table.expectPosition(moved(3, 6));
});

test("a palm that drifts beside the board stops no tap, and no pinch zooms", async ({
  table,
  page,
}) => {
  await table.open(positionAddress(pawnsAt(2, 3), { dice: [4] }));
  const hands = await table.hands();
  await hands.down(0, [20, 500]);
  await hands.slide(0, [20, 560]);
  await hands.down(1, [40, 700]);
  await hands.slide(1, [40, 830]);
  await hands.up(1);
  await hands.tap(await centreOf(page.locator("#roll")));
  await table.expectPhase("move");
  await hands.tap(await table.pointOf(cellOf("red", 3)));
  await table.expectPosition(moved(2, 7));
  expect(await page.evaluate(() => [visualViewport.scale, scrollY])).toEqual([1, 0]);
});

test("a zoom that was made in a dialog can be undone on the game screen", async ({
  table,
  page,
  context,
}) => {
  await table.open(positionAddress(MIDDLE_GAME));
  const session = await context.newCDPSession(page);
  for (const [pageScaleFactor, allowed] of [
    [2, "manipulation"],
    [1, "none"],
  ]) {
    await session.send("Emulation.setPageScaleFactor", { pageScaleFactor });
    for (const part of ["html", "body", "main", ".board"])
      await expect(page.locator(part)).toHaveCSS("touch-action", allowed);
  }
});

test("drumming with two fingers on a turning screen rolls once and moves once", async ({
  table,
  page,
}) => {
  await table.open(positionAddress(pawnsAt(2, 13), { dice: [4] }), { pace: "slow" });
  const hands = await table.hands();
  for (const [selector, phase] of [
    ["#roll", "move"],
    ['[data-from="13"]', "roll"],
  ]) {
    const [x, y] = await centreOf(page.locator(selector));
    for (let tap = 0; tap < 3; tap++)
      await Promise.all([
        hands.down(0, [x, y]),
        hands.down(1, [x + 2, y]),
        hands.up(0),
        hands.up(1),
      ]);
    if (phase === "roll") await page.setViewportSize({ width: 844, height: 390 });
    await table.expectPhase(phase);
  }
  await table.expectPosition(moved(2, 17));
  expect((await table.game()).state().length).toBe(2);
});

test("a doubled tap on Play or in a dialog does not reach what appears beneath it", async ({
  table,
  page,
}) => {
  await page.setViewportSize({ width: 375, height: 553 });
  // As on a busy tablet, each tap is handled long after it was made.
  await page.addInitScript(() =>
    addEventListener(
      "pointerup",
      () => {
        const until = performance.now() + 600;
        while (performance.now() < until);
      },
      true,
    ),
  );
  await table.open();
  const doubleTap = async (point, between) => {
    const hands = await table.hands();
    await hands.tap(point);
    await between();
    hands.pause(200);
    await hands.tap(point);
  };
  const overTheDie = [300, (await centreOf(page.locator("#play")))[1]];
  await doubleTap(overTheDie, () => table.expectPhase("roll"));
  expect(
    await page.evaluate(
      ([x, y]) => document.elementFromPoint(x, y).closest("button").id,
      overTheDie,
    ),
  ).toBe("roll");
  expect((await table.game()).state().length).toBe(0);

  await table.fromMenu();
  await table.breathe();
  await doubleTap(await centreOf(table.button("New game")), () => table.expectPhase("setup"));
  await table.breathe();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  expect((await table.stored())["chinczyk:line-up"]).toBeUndefined();
});

for (const place of ["on the result", "in the menu"]) {
  test(`a doubled tap on Undo ${place} takes back one move, and no more happens`, async ({
    table,
    page,
  }) => {
    const game = playedGame({ seed: "1", rules: "toddler" });
    await table.open(game);
    await page.waitForSelector(".result");
    if (place === "in the menu") await table.fromMenu("More");
    const screen = place === "in the menu" ? table.dialog : table.main;
    const undo = await centreOf(screen.getByRole("button", { name: "Undo" }));
    const hands = await table.hands();
    await hands.tap(undo);
    await table.expectPhase("move");
    const position = await table.position();
    hands.pause(200);
    await hands.tap(undo);
    await table.breathe();
    expect([await table.settled(), await table.position()]).toEqual(["move", position]);
    expect((await table.game()).state().cursor).toBe(game.state().length - 1);
  });
}

test("the menu offers the keys once one is pressed outside a field, and a touch leaves them there", async ({
  table,
  page,
}) => {
  const openMore = async () => {
    await page.locator("#menu").tap();
    await table.breathe();
    await table.button("More").tap();
    await expect(table.button("Open a game")).toBeVisible();
  };
  await table.open();
  await page.getByLabel("Ladybird: name").press("O");
  await openMore();
  await expect(table.button("Keys")).toHaveCount(0);
  for (let dialogs = 0; dialogs < 2; dialogs++) await page.keyboard.press("Escape");
  await openMore();
  await expect(table.button("Keys")).toBeVisible();
});

test("Play again takes a held, sliding press beside a drifting palm", async ({ table, page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await page.setViewportSize({ width: 844, height: 390 });
  await table.open(playedGame({ seed: "1", rules: "toddler" }));
  await page.waitForSelector(".result");
  const [hands, [x, y]] = [await table.hands(), await centreOf(page.locator("#again"))];
  await hands.down(0, [30, 200]);
  await hands.slide(0, [30, 280]);
  await hands.down(1, [x, y]);
  hands.pause(1500);
  await hands.slide(1, [x + 30, y - 60]);
  await hands.up(1);
  await table.expectPhase("roll");
});

test("for little ones, only a fingertip that holds and slides opens the menu or mutes", async ({
  table,
  page,
}) => {
  await table.open(positionAddress(MIDDLE_GAME), { littleOnes: true });
  const [menu, mute] = [page.locator("#menu"), table.button("Mute")];
  await expect(table.button("Undo")).toHaveCount(0);
  await mute.tap();
  await menu.tap();
  for (const [held, slid, radius] of [
    [0, -90],
    [800, -5],
    [800, -90, PALM],
    [9000, -90],
  ])
    await table.holdAndSlide(menu, held, slid, radius);
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expect(mute).toHaveAttribute("aria-pressed", "false");
  await table.holdAndSlide(mute, 800, -90);
  await expect(mute).toHaveAttribute("aria-pressed", "true");
  await table.holdAndSlide(menu, 800, -90);
  await table.button("Close").click();
  await menu.press("Enter");
  await expect(table.dialog).toBeVisible();
});

test("a touch of no size is a finger on Android, and one of a third of a pixel is VoiceOver", async ({
  table,
  page,
}) => {
  await table.open(positionAddress(MIDDLE_GAME), { littleOnes: true });
  const touch = (width) =>
    page.locator("#menu").evaluate((menu, size) => {
      const details = {
        bubbles: true,
        pointerType: "touch",
        pointerId: 7,
        width: size,
        height: size,
        detail: 1,
      };
      for (const type of ["pointerdown", "pointerup", "click"])
        menu.dispatchEvent(new PointerEvent(type, details));
    }, width);
  await touch(0);
  await table.breathe();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await touch(0.333);
  await expect(table.dialog).toBeVisible();
});

test("Back closes the open dialog, and one stray Back does not take little ones out of the game", async ({
  table,
  page,
}) => {
  await page.goto(`${table.url}icon.svg`);
  await table.open(new Game(), { littleOnes: true });
  const back = () => page.evaluate(() => history.back());
  await table.fromMenu("More");
  for (const left of [1, 0]) {
    await back();
    await expect(page.locator("dialog")).toHaveCount(left);
  }
  await table.roll();
  await back();
  await table.breathe();
  expect(page.url()).toBe(table.url);
  await back();
  await page.waitForURL(/icon/);
});

test("after a dialog has closed, one Back leaves the page", async ({ table, page }) => {
  await page.goto(`${table.url}icon.svg`);
  await table.open(new Game());
  await table.fromMenu("Close");
  await page.evaluate(() => history.back());
  await page.waitForURL(/icon/);
});
