import { describe, expect, test } from "vitest";
import { trespasses } from "./boundaries.js";
import { sourceProgram } from "./programs.js";
import { filesUnder, LIBRARIES, manifestOf, read, sourcesOf } from "./workspace.js";

describe.each(LIBRARIES)("%s", (library) => {
  test("imports no other package, no app and nothing of Node", () => {
    const dependencies = Object.keys(manifestOf(library).dependencies ?? {});
    const found = sourcesOf(library).flatMap((file) =>
      trespasses(file, read(file), dependencies).map((specifier) => `${file}: ${specifier}`),
    );
    expect(found).toEqual([]);
  });

  test("is compiled without the globals of Node and the DOM", () => {
    const files = sourceProgram(library)
      .getSourceFiles()
      .map(({ fileName }) => fileName);
    expect(files.filter((file) => /@types\/node\/|\/lib\.(dom|webworker)/.test(file))).toEqual([]);
  });
});

test.each(["cli", "web"])("the %s app reaches the libraries by their names only", (app) => {
  const files = filesUnder(`apps/${app}/src`, /\.tsx?$/);
  expect(files.filter((file) => /["']\.[./]*\/packages\//.test(read(file)))).toEqual([]);
});

test.each([
  ['import { Game } from "@recre/bowling";', "@recre/bowling"],
  ['export * from "../../../bowling/src/index.js";', "../../../bowling/src/index.js"],
  ['import type { Context } from "../../../../apps/cli/src/run.js";', "../../../../apps/cli/src/run.js"],
  ['const fs = await import("node:fs");', "node:fs"],
  ['import "fs";', "fs"],
  ['/// <reference lib="dom" />', "dom"],
])("the check catches %s", (source, specifier) => {
  const allowed = '\nimport "pure-rand/generator/mersenne"; import "../errors.js";';
  const found = trespasses("packages/army/src/rules/unit.ts", source + allowed, [
    "pure-rand",
    "@recre/bowling",
  ]);
  expect(found).toEqual([specifier]);
});
