import { test as base } from "@playwright/test";
import { seededRandom } from "../support/random.mjs";

export { expect } from "@playwright/test";

/** Each new game has a key of its own, and the same one on every run of the test. */
export const test = base.extend({
  seededKeys: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const random = seededRandom(1);
      crypto.getRandomValues = (bytes) =>
        Object.assign(
          bytes,
          bytes.map(() => random(256)),
        );
      await use();
      delete crypto.getRandomValues;
    },
    { auto: true },
  ],
});
