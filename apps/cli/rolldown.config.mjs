import { readFileSync } from "node:fs";
import { defineConfig } from "rolldown";
import { licences } from "./licences.plugin.mjs";

const javaHarness = {
  name: "java-harness",
  generateBundle() {
    const source = readFileSync("src/bowling/check/java/Harness.java");
    this.emitFile({ type: "asset", fileName: "Harness.java", source });
  },
};

// Everything is bundled, so the tarball installs with no registry. Each dynamic import becomes a
// chunk of its own, which keeps a game's code out of every other command's start-up.
export default defineConfig({
  input: {
    recre: "src/recre.ts",
    "check-harness": "src/bowling/check/module/harness.ts",
    "check-watchdog": "src/bowling/check/module/watchdog.ts",
  },
  platform: "node",
  plugins: [licences, javaHarness],
  output: { dir: "dist", cleanDir: true },
});
