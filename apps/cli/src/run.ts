import { CommanderError } from "commander";
import { createProgram } from "./program.js";
import { Context } from "./shared/context.js";
import { explain } from "./shared/fault.js";
import type { Host } from "./shared/host.js";
import { usageFault } from "./shared/usage.js";

/** Runs `recre` with these arguments and gives its exit code. Never throws. */
export async function run(args: readonly string[], host: Host): Promise<number> {
  const context = new Context(args, host);
  try {
    await createProgram(context).parseAsync(args, { from: "user" });
  } catch (error) {
    if (!(error instanceof CommanderError)) report(context, error);
    else if (error.exitCode !== 0) report(context, usageFault(error));
  }
  context.close();
  return context.exitCode;
}

function report(context: Context, error: unknown): void {
  const { code, message, exitCode } = explain(error, context.language);
  context.complain(message);
  if (context.json && !context.hasResult) context.result({ error: { code, message } }, () => "");
  context.exitCode = exitCode;
}
