import { mkdtempSync, rmSync } from "node:fs";
import { availableParallelism, tmpdir } from "node:os";
import { join } from "node:path";
import type { Context } from "../../shared/context.js";
import { Fault } from "../../shared/fault.js";
import { paint } from "../../shared/terminal/paint.js";
import { withProgress } from "../../shared/terminal/progress.js";
import { Examiner } from "./examiner.js";
import { openGradeBook } from "./grade-book.js";
import { expandStar } from "./locate.js";
import { documentOf, type Result } from "./result.js";
import { screenOf } from "./screen.js";
import { WORDING } from "./wording.js";

export interface CheckOptions {
  readonly strict?: boolean;
  readonly csv?: string;
  readonly force?: boolean;
  /** In seconds, for one call. */
  readonly timeout: number;
}

/** More at once would only add up their memory. */
const MAX_AT_ONCE = 6;

export async function check(context: Context, args: readonly string[], options: CheckOptions): Promise<void> {
  const gradeBook =
    options.csv === undefined ? undefined : openGradeBook(context, options.csv, options.force);
  const paths = args.flatMap((path) => expandStar(path, context.host.cwd));
  context.say(paint.dim(context.pick(WORDING).noSandbox));
  const results = await examineAll(context, paths, options);
  context.result({ results: results.map((result) => documentOf(result, context.language)) }, () =>
    screenOf(results, context.language),
  );
  gradeBook?.write(results);
  if (results.some(({ status }) => status !== "pass")) context.exitCode = 1;
}

async function examineAll(
  context: Context,
  paths: readonly string[],
  options: CheckOptions,
): Promise<Result[]> {
  const scratch = mkdtempSync(join(tmpdir(), "recre-check-"));
  const interruption = new AbortController();
  const stopListening = context.host.onInterrupt(() => interruption.abort());
  const examiner = new Examiner(
    { scratch, env: context.host.env, signal: interruption.signal, callSeconds: options.timeout },
    options.strict === true,
  );
  const results: Result[] = [];
  const queue = paths.entries();
  let done = 0;
  try {
    await withProgress(context, context.pick(WORDING).checking, async (report) => {
      const work = async (): Promise<void> => {
        for (const [index, path] of queue) {
          if (interruption.signal.aborted) return;
          results[index] = await examiner.examine(path, context.resolve(path));
          done++;
        }
      };
      // The bar must also appear while the first solution is still building.
      const redraw = setInterval(() => report(done, paths.length), 100);
      await Promise.all(Array.from({ length: Math.min(availableParallelism(), MAX_AT_ONCE) }, work));
      clearInterval(redraw);
    });
  } finally {
    stopListening();
    // Windows holds a killed process's files for a moment.
    rmSync(scratch, { recursive: true, force: true, maxRetries: 10 });
  }
  if (!interruption.signal.aborted) return results;
  throw new Fault("interrupted", { en: "The check was interrupted.", fr: "Vérification interrompue." });
}
