#!/usr/bin/env node
import { run } from "./run.js";
import { processHost } from "./shared/host.js";

process.exitCode = await run(process.argv.slice(2), processHost());
