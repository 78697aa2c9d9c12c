import { defineConfig } from "@playwright/test";
import { launchOptions } from "./tests/support/browser.js";

export default defineConfig({
  testDir: "tests/e2e",
  workers: 2,
  forbidOnly: true,
  fullyParallel: true,
  retries: 0,
  timeout: 120_000,
  expect: { timeout: Number(process.env.EXPECT_TIMEOUT ?? 20_000) },
  reporter: "list",
  use: {
    launchOptions,
    viewport: { width: 1280, height: 720 },
    locale: "en-US",
    actionTimeout: 20_000,
    // A service worker downloads the whole site again, and answers in place of a test's routes. The tests of offline use allow it.
    serviceWorkers: "block",
  },
});
