import ts from "typescript";
import { ownFiles } from "./programs.js";

/** Each name that a library declares, with the names of its members. */
export type Declarations = ReadonlyMap<string, ReadonlySet<string>>;

const BUILT_IN = /^(Error|Promise|Map|Set|Date|Array|Record|Partial|Iterable|Uint8Array|[A-Z])$/;
const RELATION =
  /^(\w+)(?:~.*?~)?\s*(?:"[^"]*"\s*)?(?:<\||[<*o])?(?:--|\.\.)(?:\|>|[>*]|o\s)?\s*(?:"[^"]*"\s*)?(\w+)/;

export function declarationsIn(program: ts.Program): Declarations {
  const checker = program.getTypeChecker();
  const declarations = new Map<string, Set<string>>();
  for (const statement of ownFiles(program).flatMap((file) => [...file.statements])) {
    if (
      !ts.isClassDeclaration(statement) &&
      !ts.isInterfaceDeclaration(statement) &&
      !ts.isTypeAliasDeclaration(statement)
    )
      continue;
    const symbol = statement.name && checker.getSymbolAtLocation(statement.name);
    if (!symbol) continue;
    const members = [checker.getDeclaredTypeOfSymbol(symbol), checker.getTypeOfSymbol(symbol)].flatMap(
      membersOf,
    );
    declarations.set(symbol.name, new Set([...(declarations.get(symbol.name) ?? []), ...members]));
  }
  return declarations;
}

/** A union offers its cases: their properties, and the words that tell them apart. */
function membersOf(type: ts.Type): string[] {
  if (type.isUnion()) return type.types.flatMap(membersOf);
  if (type.isStringLiteral()) return [type.value];
  return type.getProperties().map(({ name }) => name.replace(/^#/, ""));
}

/** The types and members that a Mermaid class diagram names, and the code lacks. */
export function unknownNames(diagram: string, declarations: Declarations): string[] {
  const types: string[] = [];
  const unknown: string[] = [];
  const checkMember = (owner: string, line: string): void => {
    const [, name = "", signature = ""] = /^[-+#~]?\s*([\p{L}\w-]+)(.*)/u.exec(line) ?? [];
    if (name && name !== owner && name !== "constructor" && !declarations.get(owner)?.has(name))
      unknown.push(`${owner}.${name}`);
    types.push(...(signature.match(/\b[A-Z]\w*/g) ?? []));
  };

  let openClass: string | undefined;
  for (const line of diagram.split("\n").map((text) => text.trim())) {
    const declared = /^class (\w+)/.exec(line)?.[1];
    const [, owner, member] = /^(\w+)\s*:\s*(.+)/.exec(line) ?? [];
    if (declared) {
      types.push(declared);
      openClass = line.endsWith("{") ? declared : undefined;
    } else if (line === "}") openClass = undefined;
    else if (openClass) checkMember(openClass, line);
    else if (owner && member) checkMember(owner, member);
    else types.push(...(RELATION.exec(line)?.slice(1) ?? []));
  }
  return [
    ...new Set([...types.filter((name) => !declarations.has(name) && !BUILT_IN.test(name)), ...unknown]),
  ];
}
