import { execFileSync } from "node:child_process";
import { codeBlocks } from "./workspace.js";

export interface Example {
  /** The lines that the example's `// =>` comments promise. */
  readonly stated: string[];
  readonly printed: string[];
}

/** Runs each JavaScript block of a README as a program of its own, in the given folder. */
export function runExamples(readme: string, folder: string): Example[] {
  return codeBlocks(readme, "js").map((program) => {
    const env = { ...process.env, NO_COLOR: "1", FORCE_COLOR: undefined };
    const output = execFileSync(process.execPath, ["--input-type=module"], {
      cwd: folder,
      env,
      input: program,
      encoding: "utf8",
    });
    return {
      stated: [...program.matchAll(/\/\/ => (.*)/g)].map(([, result = ""]) => result),
      printed: output.split("\n").slice(0, -1),
    };
  });
}
