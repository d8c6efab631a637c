import type { Host } from "../host.js";

/** No answer is this long. Keeping only this much bounds the memory that an endless line takes. */
const LONGEST_LINE = 4096;

/** Piped input, one line at a time. */
export class LineReader {
  readonly #host: Host;
  readonly #lines: AsyncGenerator<string, undefined>;

  constructor(host: Host) {
    this.#host = host;
    this.#lines = linesOf(host.stdin);
  }

  /** The next line, or nothing at the end of input or on Ctrl-C. */
  async next(): Promise<string | undefined> {
    const stopListening = this.#host.onInterrupt((): void => this.close());
    try {
      return (await this.#lines.next()).value;
    } catch {
      // Input that was closed or broken has ended.
      return undefined;
    } finally {
      stopListening();
    }
  }

  /** Lets the process end even though the writer keeps the pipe open. */
  close(): void {
    this.#host.stdin.destroy();
  }
}

async function* linesOf(input: AsyncIterable<Uint8Array>): AsyncGenerator<string, undefined> {
  const decoder = new TextDecoder();
  let partial = "";
  for await (const chunk of input) {
    const lines = (partial + decoder.decode(chunk, { stream: true })).split("\n");
    partial = lines.pop()?.slice(0, LONGEST_LINE) ?? "";
    yield* lines;
  }
  if (partial !== "") yield partial;
  return undefined;
}
