import { join } from "node:path";
import ts from "typescript";
import { ROOT } from "./workspace.js";

/** A library's source as its own build sees it. */
export function sourceProgram(library: string): ts.Program {
  const folder = join(ROOT, "packages", library);
  const { config } = ts.readConfigFile(join(folder, "tsconfig.json"), ts.sys.readFile);
  const { fileNames, options } = ts.parseJsonConfigFileContent(config, ts.sys, folder);
  return ts.createProgram(fileNames, options);
}

export function ownFiles(program: ts.Program): ts.SourceFile[] {
  return program.getSourceFiles().filter(({ fileName }) => !fileName.includes("/node_modules/"));
}
