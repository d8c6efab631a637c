import type { Fault } from "../../../shared/fault.js";
import { problems } from "../problems.js";

const ERRORS_SHOWN = 3;
const MAX_OUTPUT_SHOWN = 300;
/** Such as `3/Tour.java:12: error: cannot find symbol`, and three lines below it `symbol: class Lancer`. */
const ERROR = /^\d+[/\\](.+:\d+): error: (.*)(?:\r?\n.*\r?\n.*\r?\n +symbol: +(.*))?/gm;
const MISSING_PACKAGE = /error: package (\S+) does not exist\s+import\b/g;

/** What the compiler's output means for the student. `ownPackages` tells a missing file from a library. */
export function compileProblem(output: string, ownPackages: readonly (readonly string[])[]): Fault {
  const isOwn = (name: string): boolean =>
    ownPackages.some((own) => own.length > 0 && `${name}.`.startsWith(`${own.slice(0, 2).join(".")}.`));
  const libraries = [...output.matchAll(MISSING_PACKAGE)]
    .map(([, name = ""]) => name)
    .filter((name) => !isOwn(name) && !name.startsWith("java."))
    .map((name) => (/^lombok\b/.test(name) ? "Lombok (lombok)" : name));
  if (libraries.length > 0) return problems.javaDependency([...new Set(libraries)].join(", "));
  const errors = [...output.matchAll(ERROR)].map(
    ([, place, message, symbol]) => `${place}: ${message}${symbol ? ` (${symbol})` : ""}`,
  );
  const shown = [...new Set(errors)].slice(0, ERRORS_SHOWN).join(" | ");
  return problems.doesNotCompile(shown || output.trim().slice(0, MAX_OUTPUT_SHOWN));
}
