import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { defineConfig } from "@playwright/test";

const BROWSERS = ["chromium", "chromium-browser", "google-chrome", "chrome.exe"];

function findChromium(): string {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const candidates = BROWSERS.flatMap((name) => folders.map((folder) => join(folder, name)));
  const found = process.env.RECRE_CHROMIUM ?? candidates.find(existsSync);
  if (found) return found;
  throw new Error(
    "The browser tests need Chromium. Install it (on Debian: apt install chromium), or set RECRE_CHROMIUM to the path of Chrome.",
  );
}

const port = process.env.RECRE_E2E_PORT ?? "4780";
// A sub-path, to prove that the build needs no particular one.
const base = "/school/yard/";
const baseURL = `http://localhost:${port}${base}`;

export default defineConfig({
  testDir: "e2e",
  workers: 1,
  forbidOnly: true,
  reporter: "list",
  timeout: 180_000,
  expect: { timeout: 30_000 },
  use: {
    baseURL,
    locale: "en-GB",
    actionTimeout: 30_000,
    contextOptions: { reducedMotion: "reduce" },
    launchOptions: { executablePath: findChromium() },
  },
  webServer: {
    command: `vite preview --base ${base} --port ${port} --strictPort`,
    url: baseURL,
    timeout: 120_000,
  },
});
