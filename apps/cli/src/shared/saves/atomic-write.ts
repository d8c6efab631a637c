import { randomUUID } from "node:crypto";
import {
  existsSync,
  mkdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname, join } from "node:path";
import { systemCode } from "../system-errors.js";

/** A lock is held for one read and one rename. One that outlasts this wait belonged to a killed process. */
const LOCK_WAIT_MS = 1000;
const LOCK_POLL_MS = 10;

/** What a file must hold for a write to go ahead: these bytes, no file at all, or anything. */
export type Expected = Buffer | "nothing" | "anything";

/**
 * Replaces a file in one step, so that it always holds either its old or its new content.
 * Gives false, and writes nothing, if someone else has changed the file from what was expected.
 */
export function writeAtomically(path: string, content: Buffer, expected: Expected): boolean {
  const target = existsSync(path) ? realpathSync(path) : path;
  const existing = statSync(target, { throwIfNoEntry: false });
  // Renaming onto a device or a pipe would destroy it.
  if (existing && !existing.isFile()) throw new Error("not a regular file");
  const hidden = join(dirname(target), `.${basename(target)}`);
  const draft = `${hidden}.${randomUUID().slice(0, 8)}.tmp`;
  mkdirSync(dirname(target), { recursive: true });
  try {
    writeFileSync(draft, content, { flag: "wx", flush: true, mode: existing?.mode });
    return whileLocked(`${hidden}.lock`, (): boolean => {
      if (!holds(target, expected)) return false;
      renameSync(draft, target);
      return true;
    });
  } finally {
    rmSync(draft, { force: true });
  }
}

function holds(path: string, expected: Expected): boolean {
  if (expected === "anything" || !existsSync(path)) return true;
  return expected !== "nothing" && readFileSync(path).equals(expected);
}

function whileLocked<T>(lock: string, work: () => T): T {
  for (let waited = 0; !take(lock) && waited < LOCK_WAIT_MS; waited += LOCK_POLL_MS) {
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, LOCK_POLL_MS);
  }
  try {
    return work();
  } finally {
    rmSync(lock, { force: true });
  }
}

function take(lock: string): boolean {
  try {
    writeFileSync(lock, "", { flag: "wx" });
    return true;
  } catch (error) {
    if (systemCode(error) === "EEXIST") return false;
    throw error;
  }
}
