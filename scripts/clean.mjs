// Empties the current package's build folder, so that no removed file is ever published.
import { rmSync } from "node:fs";

rmSync("dist", { recursive: true, force: true });
