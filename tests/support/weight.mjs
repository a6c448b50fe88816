// The site's weight: on disk, and on a first visit.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { MIDDLE_GAME, positionAddress } from "./engine.mjs";
import { ROOT } from "./server.mjs";

/** Of the files in `dist/` whose names end so. */
export function gzippedSize(ending = "") {
  return readdirSync(join(ROOT, "dist"), { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && entry.name.endsWith(ending))
    .reduce(
      (sum, file) => sum + gzipSync(readFileSync(join(file.parentPath, file.name))).length,
      0,
    );
}

function noteReady(language) {
  localStorage["chinczyk:settings"] = JSON.stringify({ language });
  const check = () => {
    if (document.querySelector("main[data-phase=roll]")) window.readyAt ??= performance.now();
  };
  new MutationObserver(check).observe(document, { subtree: true, attributes: true });
}

/** The times of the first picture and of the die, and the bytes that were asked for until then. */
export async function firstVisit(page, url, language) {
  await page.addInitScript(noteReady, language);
  await page.goto(url + positionAddress(MIDDLE_GAME));
  await page.waitForFunction(
    () => window.readyAt && performance.getEntriesByName("first-contentful-paint")[0],
  );
  // Whatever was still on its way by then counts too.
  await page.waitForLoadState("networkidle");
  return page.evaluate(() => ({
    ready: window.readyAt,
    picture: performance.getEntriesByName("first-contentful-paint")[0].startTime,
    bytes: performance
      .getEntries()
      .filter((entry) => entry.encodedBodySize && entry.startTime < window.readyAt)
      .reduce((sum, entry) => sum + entry.encodedBodySize, 0),
  }));
}
