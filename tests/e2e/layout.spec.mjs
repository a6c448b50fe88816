import { MIDDLE_GAME, positionAddress } from "../support/engine.mjs";
import { serve } from "../support/server.mjs";
import { expect, SIZES, test } from "./table.mjs";
import { tour } from "./tour.mjs";

/** Runs in the page: what is off the screen, covered or cut. Only a dialog's lists may scroll. */
async function findFaults(mayAllScroll) {
  await new Promise(requestAnimationFrame);
  const top = [...document.querySelectorAll("main, dialog")].at(-1);
  const faults = [];
  const report = (fault, part) =>
    faults.push(`${fault}: ${part.ariaLabel ?? part.textContent.trim().slice(0, 40)}`);
  const isWithin = (inner, outer, slack = 1) =>
    inner.left >= outer.left - slack &&
    inner.right <= outer.right + slack &&
    inner.top >= outer.top - slack &&
    inner.bottom <= outer.bottom + slack;
  const screen = new DOMRect(0, 0, innerWidth, innerHeight);
  const textOf = (part) => {
    const range = new Range();
    range.selectNodeContents(part);
    return range.getBoundingClientRect();
  };

  // A long list is like its first rows.
  const controls = top.querySelectorAll(
    ":is(button, input, textarea, summary):not([hidden], ol.moves li:nth-child(n+4) *)",
  );
  for (const control of controls) {
    if (mayAllScroll || control.closest("dialog:not(.replay, .menu, .question), .pane"))
      control.scrollIntoView({ block: "center" });
    const box = control.getBoundingClientRect();
    // The buttons of neighbouring squares overlap: for a finger, the square decides.
    const spots = control.dataset.from
      ? [[0.5, 0.5]]
      : [
          [0.5, 0.5],
          [0.2, 0.2],
          [0.8, 0.2],
          [0.2, 0.55],
          [0.8, 0.55],
        ];
    const isOwn = ([x, y]) =>
      control.contains(
        document.elementFromPoint(box.left + x * box.width, box.top + y * box.height),
      );
    const isTallerThanItsList =
      box.height > (control.closest(".pane") ?? top).clientHeight / 2 && top.matches("dialog");
    if (isTallerThanItsList) continue;
    if (!control.dataset.from && !isWithin(box, screen)) report("off the screen", control);
    else if (!spots.every(isOwn)) report("covered", control);
    const isCut =
      control.scrollWidth > control.clientWidth + 1 &&
      !control.matches("#roll, [data-from], [data-press=guarded]");
    if (isCut) report("cut", control);
  }
  for (const name of top.querySelectorAll(".yard .name"))
    if (!isWithin(textOf(name), name.getBoundingClientRect(), name.clientHeight / 4))
      report("cut", name);
  for (const words of top.querySelectorAll(".says > *"))
    if (
      words.checkVisibility() &&
      !isWithin(words.getBoundingClientRect(), words.parentElement.getBoundingClientRect(), 3)
    )
      report("spilling", words);
  for (const words of top.querySelectorAll(
    "h1:not(.unseen), h2, h3, :not(.unseen) > p, .result li",
  )) {
    const { left, right } = textOf(words);
    if (words.checkVisibility() && (left < -1 || right > innerWidth + 1)) report("cut", words);
  }
  const section = top.querySelector(":scope > section");
  if (
    !mayAllScroll &&
    section?.scrollHeight > section?.clientHeight + 1 &&
    !section.matches(".game")
  )
    report("scrolls", section);
  return faults;
}

const photograph = (page, name) =>
  process.env.SCREENSHOTS && page.screenshot({ path: `${process.env.SCREENSHOTS}/${name}.png` });

test("on every screen at six sizes, no control is off the screen, covered or cut", async ({
  table,
  page,
}) => {
  await tour(table, { language: "de" }, async (screen) => {
    for (const [width, height] of SIZES) {
      await page.setViewportSize({ width, height });
      await photograph(page, `${screen} ${width}x${height}`);
      expect
        .soft(await page.evaluate(findFaults, false), `${screen} at ${width}×${height}`)
        .toEqual([]);
    }
  });
});

const STRAINS = {
  "in forced colours": (page) => page.emulateMedia({ forcedColors: "active" }),
  "with 200% text": (page) =>
    page.addInitScript(() =>
      addEventListener("DOMContentLoaded", () =>
        document.documentElement.style.setProperty("font-size", "200%"),
      ),
    ),
};

for (const [name, prepare] of Object.entries(STRAINS)) {
  test(`every screen can be used at 320 px ${name}, with nothing cut off at the side`, async ({
    table,
    page,
  }) => {
    await page.setViewportSize({ width: 320, height: 568 });
    await prepare(page);
    await tour(table, { language: "de" }, async (screen) => {
      await photograph(page, `${screen} ${name.replace("%", "")}`);
      const faults = await page.evaluate(findFaults, true);
      expect
        .soft(
          faults.filter((fault) => /^(off|cut)/.test(fault)),
          screen,
        )
        .toEqual([]);
    });
  });
}

test("a browser with no dvh has the same layout, and no browser bounces or darkens the page", async ({
  table,
  page,
}) => {
  const site = await serve({
    edit: (name, bytes) => (name.endsWith(".html") ? `${bytes}`.replaceAll("dvh", "xvh") : bytes),
  });
  table.url = site.url;
  await table.open(positionAddress(MIDDLE_GAME));
  for (const [width, height] of SIZES) {
    await page.setViewportSize({ width, height });
    expect(await page.evaluate(findFaults, false)).toEqual([]);
    expect((await table.canvas.boundingBox()).width).toBeGreaterThanOrEqual(
      0.85 * Math.min(width, height) - 0.1,
    );
  }
  for (const part of ["html", "body"])
    await expect(page.locator(part)).toHaveCSS("overscroll-behavior", "none");
  await expect(page.locator("html")).toHaveCSS("color-scheme", "light only");
  await site.close();
});
