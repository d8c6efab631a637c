import { mkdtempSync } from "node:fs";
import { join } from "node:path";
import { builtFile } from "../../built-file.js";
import { isCoded } from "../../shared/fault.js";
import { systemCause } from "../../shared/system-errors.js";
import type { Program, Session } from "./child.js";
import { compile } from "./java/compile.js";
import { type Jdk, openJdk } from "./java/jdk.js";
import { locate } from "./locate.js";
import { problems } from "./problems.js";
import { errorResult, type Result, resultOf } from "./result.js";
import { runCases } from "./run-cases.js";

/** Takes a solution from its path to its result. */
export class Examiner {
  readonly #session: Session;
  readonly #strict: boolean;
  #jdk: Promise<Jdk> | undefined;

  constructor(session: Session, strict: boolean) {
    this.#session = session;
    this.#strict = strict;
  }

  /** Never throws, so that one solution cannot stop the others. */
  async examine(path: string, absolutePath: string): Promise<Result> {
    try {
      const trials = await runCases(await this.#build(absolutePath), this.#session);
      return resultOf(path, trials, this.#strict);
    } catch (error) {
      return errorResult(
        path,
        isCoded(error) ? error : problems.unreadable(systemCause(error)),
        this.#strict,
      );
    }
  }

  async #build(path: string): Promise<Program> {
    const file = locate(path);
    const cwd = mkdtempSync(join(this.#session.scratch, "solution-"));
    if (!file.endsWith(".java")) {
      return { command: process.execPath, args: [builtFile("check-harness.js"), file], cwd };
    }
    this.#jdk ??= openJdk(this.#session);
    return compile(file, cwd, await this.#jdk, this.#session);
  }
}
