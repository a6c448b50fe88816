import { test as base } from "@playwright/test";
import { seededRandom } from "./random.mjs";

export { expect } from "@playwright/test";

/** Each game that a test makes in Node has a key of its own, and the same one on every run. */
export const test = base.extend({
  seededKeys: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const random = seededRandom(1);
      crypto.getRandomValues = (bytes) => {
        bytes.set(bytes.map(() => random(256)));
        return bytes;
      };
      await use();
      delete crypto.getRandomValues;
    },
    { auto: true },
  ],
});
