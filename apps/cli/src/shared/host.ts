import type { Readable, Writable } from "node:stream";

/** A stream that may be a terminal. */
export type Output = Writable & { readonly isTTY?: boolean };

/** Everything the command takes from the outside world, so that tests can run it in memory. */
export interface Host {
  readonly stdin: Readable & { readonly isTTY?: boolean };
  readonly stdout: Output;
  readonly stderr: Output;
  readonly env: Readonly<Record<string, string | undefined>>;
  readonly cwd: string;
  now(): Date;
  /** Calls the listener on Ctrl-C instead of ending the process, until the returned function is called. */
  onInterrupt(listener: () => void): () => void;
}

export function processHost(): Host {
  process.stdout.on("error", endOnWriteError);
  // With nobody left to read the messages, the work and its result still matter.
  process.stderr.on("error", (): void => {});
  return {
    // Opening standard input costs time, and most commands never read it.
    get stdin(): Host["stdin"] {
      return process.stdin;
    },
    stdout: process.stdout,
    stderr: process.stderr,
    env: process.env,
    cwd: process.cwd(),
    now: (): Date => new Date(),
    onInterrupt(listener: () => void): () => void {
      process.once("SIGINT", listener);
      return (): void => void process.off("SIGINT", listener);
    },
  };
}

function endOnWriteError(error: NodeJS.ErrnoException): void {
  // A reader such as `head` closes the pipe once it has seen enough.
  if (error.code === "EPIPE") process.exit();
  process.stderr.write(`${error.message}\n`);
  process.exit(1);
}
