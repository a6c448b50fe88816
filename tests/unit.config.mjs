import { defineConfig } from "@playwright/test";

// No browser is started. The runner is here because it reads TypeScript, which Node 20 cannot.
export default defineConfig({
  testDir: "unit",
  forbidOnly: true,
  workers: 1,
  // Only there to end a hang.
  timeout: 240_000,
  reporter: "dot",
});
