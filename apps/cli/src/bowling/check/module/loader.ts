import { statSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, dirname, isAbsolute, join, resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { systemCode } from "../../../shared/system-errors.js";
import { readSource } from "../sources.js";
import { LoadError } from "./load-error.js";
import { compileModule } from "./transpile.js";

interface Module {
  exports: unknown;
}

/** Thrown by `require` at a module with a top-level `await`, which it cannot wait for. */
class Suspension {
  constructor(readonly evaluation: unknown) {}
}

/**
 * Evaluates a student's files, whatever their module system and whatever their package.json says.
 * Unlike Node's own loader it can start afresh: two loaders share no variable of the student's.
 */
export class Loader {
  readonly #modules = new Map<string, Module>();

  /** A module's exports. Importers stopped by a top-level `await` start again once it has settled. */
  async load(file: string): Promise<unknown> {
    return this.#retrying(() => this.#evaluate(file));
  }

  async #retrying(attempt: () => unknown): Promise<unknown> {
    for (;;) {
      try {
        return await attempt();
      } catch (error) {
        if (!(error instanceof Suspension)) throw error;
        await error.evaluation;
      }
    }
  }

  #evaluate(file: string): unknown {
    const known = this.#modules.get(file);
    if (known) return known.exports;
    if (file.endsWith(".json")) return JSON.parse(readSource(file));
    const { body, isAsync } = compileModule(file);
    const module: Module = { exports: {} };
    const meta = { url: pathToFileURL(file).href, filename: file, dirname: dirname(file) };
    const require = (specifier: string): unknown => this.#require(specifier, file);
    const run = (): unknown =>
      body.call(module.exports, module.exports, require, module, file, dirname(file), meta);
    // Known before it runs, so that files may import each other.
    this.#modules.set(file, module);
    if (isAsync) throw new Suspension(this.#retrying(run));
    try {
      run();
    } catch (error) {
      this.#modules.delete(file);
      throw error;
    }
    return module.exports;
  }

  #require(specifier: string, importer: string): unknown {
    const path = specifier.startsWith("file:") ? fileURLToPath(specifier) : specifier;
    const missing = (): LoadError => new LoadError("dependency", `${specifier} (${basename(importer)})`);
    if (path.startsWith(".") || isAbsolute(path)) {
      const file = candidates(resolve(dirname(importer), path), importer).find(isFile);
      if (file === undefined) throw missing();
      return this.#evaluate(file);
    }
    try {
      return createRequire(importer)(specifier);
    } catch (error) {
      throw systemCode(error) === "MODULE_NOT_FOUND" ? missing() : error;
    }
  }
}

/** The files that an import may mean. TypeScript prefers its own kind to what was once compiled from it. */
function candidates(path: string, importer: string): string[] {
  const isTypeScript = importer.endsWith("ts");
  const extensions = isTypeScript ? [".ts", ".js"] : [".js", ".ts"];
  const spellings = [path, path.replace(/\.([cm]?)js$/, ".$1ts")];
  return [
    ...(isTypeScript ? spellings.reverse() : spellings),
    ...[...extensions, ".mts", ".mjs", ".cts", ".cjs", ".json"].map((extension) => path + extension),
    ...extensions.map((extension) => join(path, `index${extension}`)),
  ];
}

function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}
