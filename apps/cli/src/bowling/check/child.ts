import { type ChildProcess, type StdioOptions, spawn, spawnSync } from "node:child_process";
import type { Host } from "../../shared/host.js";

/** What all the processes of one check share. */
export interface Session {
  /** A temporary folder, removed afterwards. */
  readonly scratch: string;
  readonly env: Host["env"];
  readonly signal: AbortSignal;
  readonly callSeconds: number;
}

export interface Program {
  readonly command: string;
  readonly args: readonly string[];
  readonly cwd: string;
  /** Its standard input is a pipe that stays silent, and whose end tells it that `recre` is gone. */
  readonly hasLifeline?: boolean;
}

const TICK_MS = 50;
const IS_WINDOWS = process.platform === "win32";
/** Settings of the teacher's that would change how a solution builds or runs. */
const FOREIGN_SETTING = /^(NODE_OPTIONS|CLASSPATH|_JAVA_OPTIONS|JAVA_TOOL_OPTIONS|JDK_JAVAC?_OPTIONS)$/i;

/**
 * Runs a program until it ends, or until `shouldStop` says so, and leaves nothing of it running.
 * `shouldStop` is given the seconds waited, counted in ticks so that a laptop's sleep is not among them.
 * The program's output goes to the `log` file descriptor, or nowhere. Gives the exit code, or null if killed.
 */
export function supervise(
  { command, args, cwd, hasLifeline }: Program,
  { env, signal }: Session,
  shouldStop: (seconds: number) => boolean,
  log: number | "ignore" = "ignore",
): Promise<number | null> {
  signal.throwIfAborted();
  const kept = Object.entries(env).filter(([name]) => !FOREIGN_SETTING.test(name));
  const stdio: StdioOptions = [hasLifeline ? "pipe" : "ignore", log, log];
  const child = spawn(command, args, {
    cwd,
    // Java takes the encoding of file names from the locale.
    env: { ...Object.fromEntries(kept), LC_ALL: "C.UTF-8" },
    stdio,
    // A process group of its own lets one signal end all that it started.
    detached: !IS_WINDOWS,
    windowsHide: true,
  });
  let ticks = 0;
  const clock = setInterval(() => {
    if (signal.aborted || shouldStop((++ticks * TICK_MS) / 1000)) killTree(child);
  }, TICK_MS);
  return new Promise<number | null>((resolve, reject) => {
    child.once("error", reject).once("exit", resolve);
  }).finally(() => {
    clearInterval(clock);
    child.stdin?.destroy();
    killTree(child);
  });
}

function killTree({ pid, exitCode }: ChildProcess): void {
  if (pid === undefined) return;
  if (IS_WINDOWS) {
    if (exitCode === null) spawnSync("taskkill", ["/pid", String(pid), "/t", "/f"], { windowsHide: true });
    return;
  }
  try {
    process.kill(-pid, "SIGKILL");
  } catch {
    // The whole group has already ended.
  }
}
