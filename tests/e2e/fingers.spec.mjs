import { Game, MIDDLE_GAME, playedGame, positionAddress } from "../support/engine.mjs";
import { centreOf, expect, test } from "./device.mjs";

const [FLAT_FINGER, PALM] = [125, 150];
const pawnsAt = (...steps) => `red:0,0,${steps} blue:0,0,0,0 turn:red`;
const moved = (...steps) => pawnsAt(...steps).replace("turn:red", "turn:blue");

function waiting(position, die) {
  const game = new Game({ position });
  game.roll(die);
  return game;
}

for (const [line, steps] of Object.entries({ column: [2, 3], row: [13, 14] })) {
  test(`a tap on any corner of a pawn moves that pawn, in a ${line}`, async ({ device, page }) => {
    await device.open(waiting(pawnsAt(...steps), 4));
    for (const step of steps) {
      for (const corner of [
        [-0.45, -0.45],
        [0.45, -0.45],
        [-0.45, 0.45],
        [0.45, 0.45],
      ]) {
        await device.expectPhase("move");
        await device.tapStone("red", step, corner);
        await device.expectPosition(
          moved(...steps.map((at) => (at === step ? at + 4 : at)).sort((a, b) => a - b)),
        );
        await page.keyboard.press("u");
      }
    }
  });
}

test("a flat finger on an iPad rolls and moves", async ({ device, page }) => {
  await device.open(positionAddress(pawnsAt(2, 13), { dice: [4] }));
  await (await device.hands()).tap(await centreOf(page.locator("#roll")), FLAT_FINGER);
  await device.expectPhase("move");
  await (await device.hands()).tap(await device.pointOf("red", 13), FLAT_FINGER);
  await device.expectPosition(moved(2, 17));
});

test("a near miss counts, on the die too, a far one does not, and a blocked pawn says why", async ({
  device,
  page,
}) => {
  await device.open(positionAddress(MIDDLE_GAME, { dice: [4] }));
  const die = await page.locator("#roll").boundingBox();
  await device.tap([die.x - 12, die.y + die.height / 2]);
  await device.expectPhase("move");
  await device.tapStone("yellow", 0);
  await device.tapStone("red", 42);
  await expect(page.locator(".bubble")).toHaveAttribute("data-reason", "tooFar");
  await expect(device.caption).toHaveText("That’s too many!");
  await device.expectPosition(MIDDLE_GAME);
  await device.tapStone("red", 17, [-0.9, 0.2]);
  await device.expectPosition(
    "red:0,5,21,42 green:0,0,0,30 blue:0,8,23,44 yellow:0,0,3,41 turn:green",
  );
});

test("a dragged pawn slides back from far off, stays if it is put back, and goes from near its route", async ({
  device,
}) => {
  await device.open(waiting(pawnsAt(2, 3), 4));
  for (const [way, position] of [
    [[22], pawnsAt(2, 3)],
    [[5, 2], pawnsAt(2, 3)],
    [[5], moved(3, 6)],
  ]) {
    const hands = await device.hands();
    await hands.down(0, await device.pointOf("red", 2));
    for (const step of way) await hands.slide(0, await device.pointOf("red", step));
    await hands.up(0);
    await device.settled();
    expect(await device.position()).toBe(position);
  }
});

test("a hand that has drifted off with one piece does not stop a finger from moving another", async ({
  device,
}) => {
  await device.open(waiting(pawnsAt(2, 13), 4));
  const hands = await device.hands();
  await hands.down(0, await device.pointOf("red", 2));
  await hands.slide(0, await device.pointOf("red", 3));
  await hands.tap(await device.pointOf("red", 13));
  await hands.up(0);
  await device.expectPosition(moved(2, 17));
});

test("a palm plays nothing, whether it is wide, lands in pieces, or lay there before the roll", async ({
  device,
  page,
}) => {
  await device.open(positionAddress(pawnsAt(2, 3), { dice: [4] }));
  const [hands, piece, die] = [
    await device.hands(),
    await device.pointOf("red", 2),
    await centreOf(page.locator("#roll")),
  ];
  await hands.down(0, die, PALM);
  await hands.up(0);
  await hands.down(0, await centreOf(device.button("Mute")));
  hands.pause(6000);
  await hands.up(0);
  await expect(device.button("Mute")).toHaveAttribute("aria-pressed", "false");
  expect((await device.game()).state().length).toBe(0);

  await hands.down(0, piece);
  await hands.tap(die);
  await device.expectPhase("move");
  await hands.up(0);
  await hands.down(0, piece, PALM);
  await hands.up(0);
  for (const id of [0, 1, 2]) await hands.down(id, [piece[0] + 4 * id, piece[1]]);
  for (const id of [0, 1, 2]) await hands.up(id);
  for (const [width, rest] of [
    [16, 6000],
    [FLAT_FINGER, 2000],
  ]) {
    await hands.down(0, piece, width);
    hands.pause(rest);
    await hands.up(0);
  }
  expect([await device.settled(), await device.position()]).toEqual(["move", pawnsAt(2, 3)]);

  await hands.down(0, piece);
  hands.pause(2000);
  await hands.up(0);
  await device.expectPosition(moved(3, 6));
});

test("a palm that drifts beside the board stops no tap, and no pinch zooms", async ({
  device,
  page,
}) => {
  await device.open(positionAddress(pawnsAt(2, 3), { dice: [4] }));
  const hands = await device.hands();
  await hands.down(0, [20, 500]);
  await hands.slide(0, [20, 560]);
  await hands.down(1, [40, 700]);
  await hands.slide(1, [40, 830]);
  await hands.up(1);
  await hands.tap(await centreOf(page.locator("#roll")));
  await device.expectPhase("move");
  await hands.tap(await device.pointOf("red", 3));
  await device.expectPosition(moved(2, 7));
  expect(await page.evaluate(() => [visualViewport.scale, scrollY])).toEqual([1, 0]);
});

test("a zoom that was made in a dialog can be undone on the game screen", async ({
  device,
  page,
  context,
}) => {
  await device.open(positionAddress(MIDDLE_GAME));
  const session = await context.newCDPSession(page);
  for (const [pageScaleFactor, allowed] of [
    [2, "manipulation"],
    [1, "none"],
  ]) {
    await session.send("Emulation.setPageScaleFactor", { pageScaleFactor });
    for (const part of ["main", ".game"])
      await expect(page.locator(part)).toHaveCSS("touch-action", allowed);
    // Otherwise Chromium allows no pinch inside a dialog that scrolls.
    for (const part of ["html", "body"])
      await expect(page.locator(part)).toHaveCSS("touch-action", "auto");
  }
});

test("drumming with two fingers on a turning screen rolls once and moves once", async ({
  device,
  page,
}) => {
  await device.open(positionAddress(pawnsAt(2, 13), { dice: [4] }));
  await device.useRealTime();
  const hands = await device.hands();
  for (const [selector, phase] of [
    ["#roll", "move"],
    ['[data-from="13"]', "roll"],
  ]) {
    const [x, y] = await centreOf(page.locator(selector));
    hands.rest();
    for (let tap = 0; tap < 3; tap++)
      await Promise.all([
        hands.down(0, [x, y]),
        hands.down(1, [x + 2, y]),
        hands.up(0),
        hands.up(1),
      ]);
    if (phase === "roll") await page.setViewportSize({ width: 844, height: 390 });
    await device.expectPhase(phase);
  }
  await device.expectPosition(moved(2, 17));
  expect((await device.game()).state().length).toBe(2);
});

test("a doubled tap on Play or in a dialog does not reach what appears beneath it", async ({
  device,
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
  await device.open();
  const doubleTap = async (point, between) => {
    const hands = await device.hands();
    await hands.tap(point);
    await between();
    hands.pause(200);
    await hands.tap(point);
  };
  const overTheDie = [300, (await centreOf(page.locator("#play")))[1]];
  await doubleTap(overTheDie, () => device.expectPhase("roll"));
  expect(
    await page.evaluate(
      ([x, y]) => document.elementFromPoint(x, y).closest("button").id,
      overTheDie,
    ),
  ).toBe("roll");
  expect((await device.game()).state().length).toBe(0);

  await device.fromMenu();
  await doubleTap(await centreOf(device.button("New game")), () => device.expectPhase("setup"));
  await expect(page.getByRole("dialog")).toHaveCount(0);
  expect(JSON.parse((await device.stored())["chinczyk:next-game"]).isEdited).toBeFalsy();
});

test("a child who keeps tapping where the die was starts no new game, until the finger pauses", async ({
  device,
  page,
}) => {
  await device.open(positionAddress("red:38 blue:0 turn:red", { rules: "pawns:1", dice: [3] }), {
    littleOnes: true,
  });
  const [hands, { x, y, width, height }] = [
    await device.hands(),
    await page.locator("#roll").boundingBox(),
  ];
  const place = [x + 0.2 * width, y + 0.7 * height];
  for (let tap = 0; tap < 15; tap++) {
    await hands.tap(place);
    hands.pause(900);
    await page.waitForSelector("#roll[aria-disabled=false], #again");
  }
  await device.expectPhase("over");
  await device.tap(place);
  await device.expectPosition("red:0 blue:0 turn:blue");
});

test("with a real die, a doubled tap on the die enters no face for the next player", async ({
  device,
  page,
}) => {
  await device.open(waiting("red:0,0,0,7 blue:0,0,0,3 turn:red", 1), { realDie: true });
  const [hands, [x, y]] = [await device.hands(), await centreOf(page.locator("#roll"))];
  for (let tap = 0; tap < 2; tap++) {
    await hands.tap([x, y + 30]);
    await device.expectPhase("roll");
    hands.pause(300);
  }
  await device.tap("[data-face='1']");
  await device.expectPhase("move");
  expect((await device.game()).state()).toMatchObject({ length: 3, die: 1 });
});

test("a dialog answers a finger while a palm rests beside it", async ({ device, page }) => {
  await device.open(new Game());
  await device.fromMenu();
  const hands = await device.hands();
  await hands.down(0, [30, 820], PALM);
  await device.tap(device.button("Settings"));
  const narrator = page.getByRole("switch", { name: /^Narrator/ });
  await device.tap(narrator);
  await expect(narrator).toBeChecked();
  await device.tap(page.getByRole("radio", { name: "Slow" }));
  await expect(page.getByRole("radio", { name: "Slow" })).toBeChecked();
});

test("the scenery answers a tap that the game has no use for, and no other", async ({
  device,
  page,
}) => {
  await device.open(positionAddress("red:0,4 blue:0,0 turn:red", { rules: "garden", dice: [2] }));
  await page.waitForSelector(".effects", { state: "attached" });
  await page.evaluate(() => {
    window.answers = [];
    const note = (changes) =>
      window.answers.push(
        ...changes.flatMap(({ addedNodes }) => [...addedNodes].map((node) => node.dataset.answer)),
      );
    new MutationObserver(note).observe(document.querySelector(".effects"), { childList: true });
  });
  await device.tapStone("blue", 0);
  await device.tapStone("green", 26, [0, -0.4]);
  await device.roll();
  await device.tapStone("red", 4, [0.9, 0]);
  await device.expectPosition("red:0,6 blue:0,0 turn:blue");
  expect(await page.evaluate(() => window.answers)).toEqual(["ripple", "apple"]);
});

for (const place of ["in the game", "on the result", "in the menu"]) {
  test(`a doubled tap on Undo ${place} takes back one move, and no more happens`, async ({
    device,
    page,
  }) => {
    const game = playedGame(
      { seed: "1", rules: "preschool" },
      place === "in the game" ? 9 : Infinity,
    );
    await device.open(game);
    if (place !== "in the game") await page.waitForSelector(".result");
    if (place === "in the menu") await device.fromMenu("More");
    const screen = place === "in the menu" ? device.dialog : device.main;
    const undo = await centreOf(screen.getByRole("button", { name: "Undo" }));
    const hands = await device.hands();
    await hands.tap(undo);
    await device.expectPhase("move");
    const position = await device.position();
    hands.pause(200);
    await hands.tap(undo);
    expect([await device.settled(), await device.position()]).toEqual(["move", position]);
    expect((await device.game()).state().cursor).toBe(game.state().length - 1);
  });
}

test("the menu offers the keys once one is pressed outside a field, and a touch leaves them there", async ({
  device,
  page,
}) => {
  const openMore = async () => {
    await device.tap("#menu");
    await device.tap(device.button("More"));
    await expect(device.button("Load a game")).toBeVisible();
  };
  await device.open();
  await page.getByLabel("Ladybird: name").press("O");
  await openMore();
  await expect(device.button("Keys")).toHaveCount(0);
  for (let dialogs = 0; dialogs < 2; dialogs++) await page.keyboard.press("Escape");
  await openMore();
  await expect(device.button("Keys")).toBeVisible();
});

test("Play again takes a held, sliding press beside a drifting palm", async ({ device, page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await page.setViewportSize({ width: 844, height: 390 });
  await device.open(playedGame({ seed: "1", rules: "toddler" }));
  await page.waitForSelector(".result");
  const [hands, [x, y]] = [await device.hands(), await centreOf(page.locator("#again"))];
  await hands.down(0, [30, 200]);
  await hands.slide(0, [30, 280]);
  await hands.down(1, [x, y]);
  hands.pause(1500);
  await hands.slide(1, [x + 30, y - 60]);
  await hands.up(1);
  await device.expectPhase("roll");
});

test("for little ones, only a fingertip that holds and slides opens the menu or mutes", async ({
  device,
  page,
}) => {
  await device.open(positionAddress(MIDDLE_GAME), { littleOnes: true });
  const [menu, mute] = [page.locator("#menu"), device.button("Mute")];
  await expect(device.button("Undo")).toHaveCount(0);
  await device.tap(mute);
  await device.tap(menu);
  for (const [held, slid, width] of [
    [0, -90],
    [800, -5],
    [800, -90, PALM],
    [9000, -90],
  ])
    await device.holdAndSlide(menu, held, slid, width);
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expect(mute).toHaveAttribute("aria-pressed", "false");
  await device.holdAndSlide(mute, 800, -90);
  await expect(mute).toHaveAttribute("aria-pressed", "true");
  await device.holdAndSlide(menu, 800, -90);
  await device.button("Close").click();
  await menu.press("Enter");
  await expect(device.dialog).toBeVisible();
});

test("a touch of no size is a finger on Android, and one of a third of a pixel is VoiceOver", async ({
  device,
  page,
}) => {
  await device.open(positionAddress(MIDDLE_GAME), { littleOnes: true });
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
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await touch(0.333);
  await expect(device.dialog).toBeVisible();
});

test("Back leaves the first screen or closes a dialog, and one stray Back does not take little ones out of the game", async ({
  device,
  page,
}) => {
  await page.goto(`${device.url}icon.svg`);
  await device.open(new Game(), { littleOnes: true });
  const back = () => page.evaluate(() => history.back());
  await device.fromMenu("New game");
  await back();
  await device.expectPhase("roll");
  await device.fromMenu("More");
  for (const left of [1, 0]) {
    await back();
    await expect(page.locator("dialog")).toHaveCount(left);
  }
  await device.roll();
  await page.evaluate(
    () =>
      new Promise((done) => addEventListener("popstate", done, { once: true }) ?? history.back()),
  );
  expect(page.url()).toBe(device.url);
  await back();
  await page.waitForURL(/icon/);
});

test("after a dialog has closed, one Back leaves the page", async ({ device, page }) => {
  await page.goto(`${device.url}icon.svg`);
  await device.open(new Game());
  await device.fromMenu("Close");
  await page.evaluate(() => history.back());
  await page.waitForURL(/icon/);
});
