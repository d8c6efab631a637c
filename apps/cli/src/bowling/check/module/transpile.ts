import { basename } from "node:path";
import { runInThisContext } from "node:vm";
import { transform } from "sucrase";
import { messageOf } from "../../../shared/fault.js";
import { bareCode, readSource } from "../sources.js";
import { LoadError } from "./load-error.js";

export interface CompiledModule {
  /** Takes the parameters below. */
  readonly body: (...args: unknown[]) => unknown;
  /** It has a top-level `await`. */
  readonly isAsync: boolean;
}

const PARAMETERS = "exports, require, module, __filename, __dirname, importMeta$";
const compiled = new Map<string, CompiledModule>();

/** Turns a file of JavaScript or TypeScript, CommonJS or ESM, into a function. Types are not checked. */
export function compileModule(file: string): CompiledModule {
  const module = compiled.get(file) ?? compile(file, readSource(file).replace(/^#!.*/, ""));
  compiled.set(file, module);
  return module;
}

function compile(file: string, source: string): CompiledModule {
  try {
    // CommonJS runs untouched, as transpiling would put it in strict mode.
    const untouched = /\.c?js$/.test(file) ? attempt(file, source) : undefined;
    if (untouched) return untouched;
    const code = toCommonJs(source, file.endsWith("ts"));
    return attempt(file, code) ?? wrap(file, code, true);
  } catch (error) {
    throw new LoadError("syntax", `${basename(file)}: ${messageOf(error)}`);
  }
}

function toCommonJs(source: string, isTypeScript: boolean): string {
  // Imports become calls to `require`, which a module's own `require` would hide.
  const hidesRequire = /\b(const|let|var)\s+require\b/.test(source);
  const renamed = hidesRequire ? source.replace(/\brequire\b/g, "require$$") : source;
  // Sucrase would drop it without a word, and right code would then seem to fail.
  if (isTypeScript && /(?<!declare\s+)\bnamespace\s+[\w.]+\s*\{/.test(bareCode(source))) {
    throw new SyntaxError("TypeScript namespaces are not supported");
  }
  const { code } = transform(renamed, {
    transforms: isTypeScript ? ["typescript", "imports"] : ["imports"],
    disableESTransforms: !(isTypeScript && needsAssignedFields(bareCode(source))),
  });
  return code.replace(/\bimport\.meta\b/g, "importMeta$$");
}

/** Native fields are set before parameter properties, which older targets let them use. `#names` must stay native. */
function needsAssignedFields(code: string): boolean {
  return /\bconstructor\s*\([^)]*\b(private|protected|public|readonly)\b/.test(code) && !code.includes("#");
}

function attempt(file: string, code: string): CompiledModule | undefined {
  try {
    return wrap(file, code, false);
  } catch {
    return undefined;
  }
}

/** The inner function lets the code declare a `__dirname` of its own. */
function wrap(filename: string, code: string, isAsync: boolean): CompiledModule {
  const inner = `(${isAsync ? "async " : ""}() => {${code}\n})()`;
  return { body: runInThisContext(`(function (${PARAMETERS}) { return ${inner}; })`, { filename }), isAsync };
}
