// The site's weight, and its first visit on a slow line.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { MIDDLE_GAME, positionAddress } from "../support/engine.mjs";
import { ROOT } from "../support/server.mjs";
import { inTab, quantile, seconds, site } from "./tabs.mjs";

const SLOW_LINE = {
  offline: false,
  latency: 150,
  downloadThroughput: 1.6e6 / 8,
  uploadThroughput: 0.75e6 / 8,
};
const kilobytes = (sizes) => `${(sizes.reduce((sum, size) => sum + size) / 1000).toFixed(1)} KB`;

function noteReady() {
  const check = () => {
    if (document.querySelector("main[data-phase=roll]")) window.readyAt ??= performance.now();
  };
  new MutationObserver(check).observe(document, { subtree: true, attributes: true });
}

export async function measureFirstVisit() {
  const files = readdirSync(join(ROOT, "dist"), { recursive: true, withFileTypes: true }).filter(
    (entry) => entry.isFile(),
  );
  const gzipped = (file) => gzipSync(readFileSync(join(file.parentPath, file.name))).length;
  for (const [name, ending] of [
    ["Whole site", ""],
    ["Weights", ".bin"],
    ["Font", ".woff2"],
  ])
    console.log(
      `${name}, gzipped: ${kilobytes(files.filter((file) => file.name.endsWith(ending)).map(gzipped))}`,
    );

  const visits = [];
  for (let visit = 0; visit < 7; visit++) {
    const measured = await inTab({ script: noteReady }, async (page, devtools) => {
      await devtools.send("Network.enable");
      await devtools.send("Network.emulateNetworkConditions", SLOW_LINE);
      await page.goto(site.url + positionAddress(MIDDLE_GAME));
      await page.waitForFunction(() => window.readyAt);
      return page.evaluate(() => ({
        ready: window.readyAt,
        picture: performance.getEntriesByName("first-contentful-paint")[0].startTime,
        sizes: performance
          .getEntries()
          .filter((entry) => entry.encodedBodySize && entry.startTime < window.readyAt)
          .map((entry) => entry.encodedBodySize),
      }));
    });
    visits.push(measured);
  }
  const { sizes } = visits.at(-1);
  console.log(`Gzipped bytes until the first roll: ${kilobytes(sizes)} in ${sizes.length} files`);
  for (const [name, field] of [
    ["First picture", "picture"],
    ["Die ready", "ready"],
  ])
    console.log(
      `${name} at 1.6 Mbit/s and 150 ms, median of ${visits.length}: ${seconds(
        quantile(
          visits.map((visit) => visit[field]),
          0.5,
        ),
      )}`,
    );
}
