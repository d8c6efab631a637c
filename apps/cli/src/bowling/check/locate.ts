import { existsSync, readdirSync, statSync } from "node:fs";
import { basename, dirname, join, relative, resolve } from "node:path";
import { problems } from "./problems.js";
import { bareCode, declaresTheClass, listSources, readSource } from "./sources.js";

const SOURCE = /\.(java|[cm]?[jt]s)$/;
const NOT_THE_SOLUTION = /\.(test|spec|d)\.[cm]?[jt]s$/;
const AMBIGUITIES_SHOWN = 3;

/** Signs that a file is the solution, the surest first. */
const CLUES: readonly ((file: string, code: string) => boolean)[] = [
  (_file: string, code: string): boolean => declaresTheClass(code),
  (file: string): boolean => /^partie[-_]?mono[-_]?joueur\./i.test(basename(file)),
  (_file: string, code: string): boolean => /\bexports?\b[^;]{0,200}\bPartieMonoJoueur\b/.test(code),
  (file: string): boolean => basename(file).startsWith("index."),
];

/** The file that holds `PartieMonoJoueur`: the path itself, or the one such file under it. */
export function locate(path: string): string {
  const stats = statSync(path);
  if (stats.isDirectory()) return search(path);
  if (stats.isFile() && SOURCE.test(path)) return path;
  throw problems.notASolution();
}

function search(folder: string): string {
  const files = listSources(folder).filter((file) => SOURCE.test(file) && !NOT_THE_SOLUTION.test(file));
  const isCompiled = (file: string): boolean => /js$/.test(file) && files.includes(file.replace(/js$/, "ts"));
  const sources = files
    .filter((file) => !isCompiled(file))
    .map((file) => ({ file, code: bareCode(readSource(file)) }));
  for (const clue of CLUES) {
    const found = sources.filter(({ file, code }) => clue(file, code)).map(({ file }) => file);
    if (found.length > 1) throw problems.ambiguous(excerpt(found.map((file) => relative(folder, file))));
    if (found[0] !== undefined) return found[0];
  }
  throw problems.noClass();
}

function excerpt(names: readonly string[]): string {
  return (names.length > AMBIGUITIES_SHOWN ? [...names.slice(0, AMBIGUITIES_SHOWN), "…"] : names).join(", ");
}

/** Expands `rendus/*` or `rendus/*.js`, which Windows shells pass on as they are. */
export function expandStar(path: string, cwd: string): string[] {
  const [prefix = "", suffix, ...more] = basename(path).split("*");
  if (suffix === undefined || more.length > 0) return [path];
  const folder = resolve(cwd, dirname(path));
  const matches = (existsSync(folder) ? readdirSync(folder) : [])
    .filter((name) => !name.startsWith(".") && name.startsWith(prefix) && name.endsWith(suffix))
    .sort();
  return matches.length > 0 ? matches.map((name) => join(dirname(path), name)) : [path];
}
