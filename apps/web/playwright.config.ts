import { defineConfig } from "@playwright/test";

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
  },
  webServer: {
    command: `vite preview --base ${base} --port ${port} --strictPort`,
    url: baseURL,
    timeout: 120_000,
  },
});
