import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { problems } from "./problems.js";

const MAX_FILES = 20_000;
const LEFTOVER = /^(\..*|__MACOSX|node_modules|__tests__)$/;
const BUILD_OUTPUT = /^(target|build|dist|out|bin|coverage)$/;

/** The files that a student wrote under a folder. Links are not followed, so they cannot loop. */
export function listSources(folder: string): string[] {
  const files: string[] = [];
  const visit = (parent: string, isInSource: boolean): void => {
    for (const entry of readdirSync(parent, { withFileTypes: true })) {
      if (LEFTOVER.test(entry.name)) continue;
      if (files.length >= MAX_FILES) throw problems.tooLarge(MAX_FILES);
      const path = join(parent, entry.name);
      if (entry.isFile()) files.push(path);
      if (!entry.isDirectory() || (entry.name === "test" && basename(parent) === "src")) continue;
      // Among the sources, `build` or `out` is the name of a package.
      if (isInSource || !BUILD_OUTPUT.test(entry.name)) visit(path, isInSource || entry.name === "src");
    }
  };
  visit(folder, ["src", "java"].includes(basename(folder)));
  return files.sort();
}

/** A source file's text, in UTF-8, UTF-16 or Windows-1252, without its byte-order mark. */
export function readSource(file: string): string {
  const bytes = readFileSync(file);
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return new TextDecoder("utf-16le").decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
}

/** Java or JavaScript without its comments and string literals, for searching. */
export function bareCode(source: string): string {
  return source.replace(/\/\/.*|\/\*[\s\S]*?\*\/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/g, " ");
}

export function declaresTheClass(code: string): boolean {
  return /\b(class|record|function)\s+PartieMonoJoueur\b/.test(code);
}
