import { Console } from "node:console";
import { existsSync } from "node:fs";
import { pathToFileURL } from "node:url";
import type { Context } from "./context.js";
import { Fault, messageOf } from "./fault.js";
import { imposeManners } from "./manners.js";

/** A student's function. Nothing is known of what it returns until it has been checked. */
export type StudentFunction = (...args: unknown[]) => unknown;

/** Whether an argument names a module, rather than a built-in policy or bot. */
export function isModulePath(argument: string): boolean {
  return /[/\\]|\.[cm]?[jt]s$/.test(argument);
}

/** Loads a module's default export, or else its only exported function. */
export async function loadStudentFunction(context: Context, path: string): Promise<StudentFunction> {
  const exported = await importModule(context, path);
  const functions = Object.values(exported).filter((value) => typeof value === "function");
  const chosen =
    typeof exported.default !== "function" && functions.length === 1 ? functions[0] : exported.default;
  if (typeof chosen === "function") return (...args: unknown[]): unknown => chosen(...args);
  throw new Fault("module-without-function", {
    en: `${path} must export a function: export default function (…) { … }`,
    fr: `${path} doit exporter une fonction : export default function (…) { … }`,
  });
}

async function importModule(context: Context, path: string): Promise<Record<string, unknown>> {
  const file = context.resolve(path);
  if (!existsSync(file)) {
    throw new Fault("file-missing", {
      en: `There is no file ${path}.`,
      fr: `Le fichier ${path} n'existe pas.`,
    });
  }
  // What the student logs is a message, and must not mix with the result.
  globalThis.console = new Console(context.host.stderr);
  const release = imposeManners();
  try {
    return await import(pathToFileURL(file).href);
  } catch (error) {
    throw new Fault("module-does-not-load", {
      en: `${path} does not load: ${messageOf(error)}`,
      fr: `${path} ne se charge pas : ${messageOf(error)}`,
    });
  } finally {
    release();
  }
}
