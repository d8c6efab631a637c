import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const BROWSERS = ["chromium", "chromium-browser", "google-chrome", "chrome.exe"];

export function findChromium() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const candidates = BROWSERS.flatMap((name) => folders.map((folder) => join(folder, name)));
  const found = process.env.RECRE_CHROMIUM ?? candidates.find(existsSync);
  if (found) return found;
  throw new Error(
    "The browser tests need Chromium. Install it (on Debian: apt install chromium), or set RECRE_CHROMIUM to the path of Chrome.",
  );
}
