import { posix } from "node:path";
import ts from "typescript";

/**
 * What a library's source file takes from beyond its own `src` and its third-party dependencies.
 * Node's and the DOM's globals need no search: a library is compiled without their types.
 */
export function trespasses(path: string, source: string, dependencies: readonly string[]): string[] {
  const home = /^packages\/[^/]+\/src\//.exec(path)?.[0] ?? "";
  const isAllowed = (specifier: string): boolean =>
    specifier.startsWith(".")
      ? posix.join(posix.dirname(path), specifier).startsWith(home)
      : !specifier.startsWith("@recre/") &&
        dependencies.some((name) => `${specifier}/`.startsWith(`${name}/`));
  const { importedFiles, referencedFiles, typeReferenceDirectives, libReferenceDirectives } =
    ts.preProcessFile(source, true, true);
  return [...importedFiles, ...referencedFiles, ...typeReferenceDirectives, ...libReferenceDirectives]
    .map(({ fileName }) => fileName)
    .filter((specifier) => !isAllowed(specifier));
}
