import { defineConfig } from "@playwright/test";
import { launchOptions } from "./support/launch-options.mjs";

export default defineConfig({
  testDir: "e2e",
  fullyParallel: true,
  forbidOnly: true,
  // The tests mostly wait for animations, so there are more workers than cores.
  workers: 4,
  // Only there to end a hang: the longest tests take two minutes on a slow machine.
  timeout: 600_000,
  expect: { timeout: 20_000 },
  reporter: "list",
  use: {
    launchOptions: launchOptions(),
    viewport: { width: 390, height: 844 },
    locale: "en",
    hasTouch: true,
    // Frames are costly without a GPU. The tests that are about motion turn it on.
    reducedMotion: "reduce",
    serviceWorkers: "block",
    actionTimeout: 20_000,
  },
});
