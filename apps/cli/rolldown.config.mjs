import { defineConfig } from "rolldown";
import { licences } from "./licences.plugin.mjs";

// Everything is bundled, so the tarball installs with no registry. Each dynamic import becomes a
// chunk of its own, which keeps a game's code out of every other command's start-up.
export default defineConfig({
  input: { recre: "src/recre.ts" },
  platform: "node",
  plugins: [licences],
  output: { dir: "dist", cleanDir: true },
});
