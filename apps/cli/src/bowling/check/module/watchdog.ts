// A thread beside the solution's, which still runs when that one is stuck in a loop.
import { appendFileSync } from "node:fs";
import { workerData } from "node:worker_threads";
import { formatAnswer } from "../protocol.js";

/** Measured on the whole process, since a limit on the heap would miss buffers. */
const MAX_MEMORY_BYTES = 512 * 2 ** 20;
const PERIOD_MS = 20;

const { answers, parent }: { answers: number; parent: number } = workerData;

function isOrphan(): boolean {
  try {
    return !process.kill(parent, 0);
  } catch {
    return true;
  }
}

setInterval((): void => {
  const isTooLarge = process.memoryUsage.rss() > MAX_MEMORY_BYTES;
  if (isTooLarge) appendFileSync(answers, formatAnswer("memory"));
  if (isTooLarge || isOrphan()) process.kill(process.pid, "SIGKILL");
}, PERIOD_MS);
