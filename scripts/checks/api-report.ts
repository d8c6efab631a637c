import { join, posix } from "node:path";
import ts from "typescript";
import { manifestOf, ROOT } from "./workspace.js";

export interface PublicApi {
  /** Every export's declaration, then those of the types that they mention. */
  readonly report: string;
  readonly undocumented: string[];
}

const printer = ts.createPrinter({ removeComments: true, newLine: ts.NewLineKind.LineFeed });

/** Reads a library's public API from its built declarations. */
export function publicApi(library: string): PublicApi {
  const { name, exports } = manifestOf(library);
  const entries = Object.entries(exports).flatMap(([subpath, target]) =>
    typeof target === "string"
      ? []
      : [{ title: posix.join(name, subpath), file: join(ROOT, "packages", library, target.types) }],
  );
  const program = ts.createProgram(
    entries.map(({ file }) => file),
    { module: ts.ModuleKind.NodeNext, types: [] },
  );
  const checker = program.getTypeChecker();
  const sections = entries.map(({ title, file }) => ({ title, symbols: exportsOf(program, file) }));
  const exported = new Set(sections.flatMap(({ symbols }) => [...symbols.values()]));
  const mentioned = [...reachableFrom(exported, checker)].filter((symbol) => !exported.has(symbol));

  const report = [
    `# Public API of ${name}\n\nWritten by \`pnpm api:update\`. A line that changes or goes may break a user's program.`,
    ...sections.map(({ title, symbols }) => section(`\`${title}\``, [...symbols])),
    section(
      "Mentioned above, but not exported",
      mentioned.map((symbol) => [symbol.name, symbol]),
    ),
  ];
  return {
    report: `${report.filter(Boolean).join("\n\n")}\n`,
    undocumented: [...exported]
      .filter((symbol) => symbol.getDocumentationComment(checker).length === 0)
      .map((symbol) => symbol.name),
  };
}

function exportsOf(program: ts.Program, file: string): Map<string, ts.Symbol> {
  const checker = program.getTypeChecker();
  const source = program.getSourceFile(file);
  const module = source && checker.getSymbolAtLocation(source);
  if (!module) throw new Error(`${file} is missing: run pnpm build.`);
  return new Map(
    checker.getExportsOfModule(module).map((symbol) => [symbol.name, original(symbol, checker)]),
  );
}

function original(symbol: ts.Symbol, checker: ts.TypeChecker): ts.Symbol {
  return symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
}

/** The top-level statements of our own that declare a symbol. */
function statementsOf(symbol: ts.Symbol): ts.Node[] {
  return (symbol.declarations ?? [])
    .map((node) => (ts.isVariableDeclaration(node) ? node.parent.parent : node))
    .filter(
      (node) =>
        node.parent && ts.isSourceFile(node.parent) && !node.parent.fileName.includes("/node_modules/"),
    );
}

function reachableFrom(start: ReadonlySet<ts.Symbol>, checker: ts.TypeChecker): Set<ts.Symbol> {
  const reached = new Set(start);
  const visit = (node: ts.Node): void => {
    const symbol = ts.isIdentifier(node) ? checker.getSymbolAtLocation(node) : undefined;
    if (symbol && statementsOf(original(symbol, checker)).length > 0) reached.add(original(symbol, checker));
    node.forEachChild(visit);
  };
  // A set's iteration takes in what is added on the way.
  for (const symbol of reached) statementsOf(symbol).forEach(visit);
  return reached;
}

function section(title: string, symbols: readonly (readonly [string, ts.Symbol])[]): string {
  if (symbols.length === 0) return "";
  const declarations = symbols
    .toSorted(([a], [b]) => a.localeCompare(b, "en"))
    .flatMap(([name, symbol]) => [
      ...(name === symbol.name ? [] : [`// Exported as ${name}:`]),
      ...statementsOf(symbol).map((node) =>
        printer
          .printNode(ts.EmitHint.Unspecified, node, node.getSourceFile())
          .replace(/^(export )?(declare )?/, ""),
      ),
    ]);
  return `## ${title}\n\n\`\`\`ts\n${declarations.join("\n")}\n\`\`\``;
}
