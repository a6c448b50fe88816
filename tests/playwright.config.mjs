import { defineConfig } from "@playwright/test";
import { launchOptions } from "./support/launch-options.mjs";

export default defineConfig({
  testDir: "e2e",
  fullyParallel: true,
  forbidOnly: true,
  workers: 3,
  // Only there to end a hang.
  timeout: 240_000,
  expect: { timeout: 20_000 },
  reporter: "list",
  projects: [
    // These listen in real time, so they go first, while other tests can use the processor.
    { name: "microphone", testMatch: "microphone.spec.mjs", fullyParallel: false },
    { name: "page", testIgnore: "microphone.spec.mjs" },
  ],
  use: {
    // Whole Chromium draws its own toolbar for each test, which doubles the time of a short one.
    launchOptions: launchOptions("chromium-headless-shell"),
    viewport: { width: 390, height: 844 },
    locale: "en",
    hasTouch: true,
    // Frames are costly without a GPU. The tests that are about motion turn it on.
    reducedMotion: "reduce",
    serviceWorkers: "block",
    actionTimeout: 20_000,
  },
});
