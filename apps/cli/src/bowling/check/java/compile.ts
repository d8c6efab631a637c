import { mkdirSync, writeFileSync } from "node:fs";
import { basename, dirname, join, sep } from "node:path";
import type { Program, Session } from "../child.js";
import { problems } from "../problems.js";
import { bareCode, declaresTheClass, listSources, readSource } from "../sources.js";
import { compileProblem } from "./diagnostics.js";
import { type Jdk, JVM_FLAGS, javac } from "./jdk.js";

interface Unit {
  readonly file: string;
  readonly source: string;
  readonly code: string;
}

const MAX_HEAP = "-Xmx256m";
const TEST_IMPORT = /\bimport\s+(static\s+)?(org\.junit|junit|org\.testng)\b/;

/** Compiles copies of a solution's sources in `cwd`, and gives the program that runs the cases on them. */
export async function compile(file: string, cwd: string, jdk: Jdk, session: Session): Promise<Program> {
  const given = read(file);
  const units = [given, ...companionsOf(given)];
  const main = units.find(({ code }) => declaresTheClass(code));
  const copies = units.map((unit, index) => {
    // A folder each, with a plain name: the compiler never sees the accents or spaces of the student's path.
    const copy = join(String(index), basename(unit.file).normalize());
    mkdirSync(join(cwd, dirname(copy)));
    writeFileSync(join(cwd, copy), unit.source);
    return copy;
  });
  const errors = await javac(jdk, copies, cwd, session);
  if (errors !== undefined) throw compileProblem(errors, units.map(packageOf));
  if (!main) throw problems.noClass();
  const className = [...packageOf(main), "PartieMonoJoueur"].join(".");
  const args = [...JVM_FLAGS, MAX_HEAP, "-Djava.awt.headless=true", "-cp", "..", "recre.Harness", className];
  return { command: jdk.java, args, cwd, hasLifeline: true };
}

function read(file: string): Unit {
  const source = readSource(file);
  return { file, source, code: bareCode(source) };
}

function packageOf({ code }: Unit): string[] {
  return /^\s*package\s+([^;]+);/.exec(code)?.[1]?.replace(/\s/g, "").split(".") ?? [];
}

/** The other sources of the project: not its tests, and not another solution kept in a folder within it. */
function companionsOf(given: Unit): Unit[] {
  const others = listSources(rootOf(given))
    .filter((file) => file.endsWith(".java") && file !== given.file && basename(file) !== "module-info.java")
    .map(read);
  const rivals = declaresTheClass(given.code) ? others.filter(({ code }) => declaresTheClass(code)) : [];
  const rivalRoots = rivals
    .map((rival) => rootOf(rival) + sep)
    .filter((each) => !given.file.startsWith(each));
  const isRival = (unit: Unit): boolean =>
    rivals.includes(unit) || rivalRoots.some((each) => unit.file.startsWith(each));
  return others.filter((unit) => !TEST_IMPORT.test(unit.code) && !isRival(unit));
}

/** Where the package folders start, as far as the folders follow the package. */
function rootOf(unit: Unit): string {
  const conventional = /^.*[/\\]src[/\\]main[/\\]java(?=[/\\])/.exec(unit.file)?.[0];
  const climb = (folder: string, name: string): string =>
    basename(folder).toLowerCase() === name.toLowerCase() ? dirname(folder) : folder;
  return conventional ?? packageOf(unit).reduceRight(climb, dirname(unit.file));
}
