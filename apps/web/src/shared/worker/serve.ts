import { explain } from "../errors.js";
import type { Job, Reply } from "./protocol.js";

/** Makes the current worker answer each input with the job's result. */
export function serve<Input, Output>(job: Job<Input, Output>): void {
  const reply = (message: Reply<Output>): void => postMessage(message);
  addEventListener("message", async ({ data }: MessageEvent<Input>) => {
    let reported = 0;
    const progress = (fraction: number): void => {
      if (Math.abs(fraction - reported) < 0.01) return;
      reported = fraction;
      reply({ kind: "progress", fraction });
    };
    try {
      reply({ kind: "done", output: await job(data, progress) });
    } catch (error) {
      reply({ kind: "failed", wording: explain(error) });
    }
  });
}
