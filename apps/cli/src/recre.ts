#!/usr/bin/env node
import { run } from "./run.js";
import { processHost } from "./shared/host.js";

process.exitCode = await run(process.argv.slice(2), processHost());

// A student's module may have left a timer running, so leave as soon as the output has gone.
process.stderr.write("", () => process.stdout.write("", () => process.exit()));
