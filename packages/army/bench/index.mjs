// Speed, strength and balance. By default the samples are small; `--full` plays those of the manual.
// Name parts to run only those: node bench/index.mjs --full balance
import { parseArgs } from "node:util";
import { speed } from "./speed.mjs";
import { armies, balance, strength } from "./tables.mjs";

const PARTS = { speed, strength, balance, armies };

const { values, positionals } = parseArgs({
  options: { full: { type: "boolean", default: false }, seed: { type: "string", default: "1" } },
  allowPositionals: true,
});
const unknown = positionals.find((name) => !Object.hasOwn(PARTS, name));
if (unknown) {
  console.error(`There is no part named ${unknown}. Choose from: ${Object.keys(PARTS).join(", ")}.`);
  process.exit(2);
}
for (const [name, run] of Object.entries(PARTS)) {
  if (positionals.length === 0 || positionals.includes(name))
    run({ full: values.full, seed: Number(values.seed) });
}
