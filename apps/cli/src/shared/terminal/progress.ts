import type { Context } from "../context.js";
import { printable } from "./printable.js";
import { truncate } from "./table.js";

const QUIET_MS = 400;
const REDRAW_MS = 100;
const BAR_WIDTH = 24;
const LABEL_WIDTH = 36;
const CLEAR_LINE = "\r\x1b[2K";

/** Tells how far the work is. Leave `total` out when it is not known. */
export type ReportProgress = (done: number, total?: number) => void;

/**
 * Runs work under a progress bar, shown only on a terminal and only if the work lasts.
 * Reports draw it, not a timer, so it moves during work that never yields.
 */
export async function withProgress<T>(
  context: Context,
  label: string,
  work: (report: ReportProgress) => T | Promise<T>,
): Promise<T> {
  const { host } = context;
  if (!host.stderr.isTTY) return work((): void => {});
  let nextDraw = host.now().getTime() + QUIET_MS;
  let drawn = false;
  try {
    return await work((done: number, total?: number): void => {
      const now = host.now().getTime();
      if (now < nextDraw) return;
      nextDraw = now + REDRAW_MS;
      drawn = true;
      host.stderr.write(`${CLEAR_LINE}${truncate(printable(label), LABEL_WIDTH)} ${gauge(done, total)}`);
    });
  } finally {
    if (drawn) host.stderr.write(CLEAR_LINE);
  }
}

function gauge(done: number, total: number | undefined): string {
  if (!total) return String(done);
  const share = Math.min(1, done / total);
  return `${"█".repeat(Math.round(share * BAR_WIDTH)).padEnd(BAR_WIDTH, "░")} ${Math.floor(share * 100)}%`;
}
