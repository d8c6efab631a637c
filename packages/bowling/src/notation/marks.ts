/** What a character stands for: mostly a written ball, before the rules have seen it. */
export type Mark =
  | { readonly kind: "strike" | "spare" | "foul" | "unknown" | "separator"; readonly count: 0 }
  | { readonly kind: "digit" | "miss" | "split"; readonly count: number };

export const UNKNOWN: Mark = { kind: "unknown", count: 0 };
export const SEPARATOR: Mark = { kind: "separator", count: 0 };

const SEPARATORS = " \t\r\n\u00a0\u2009\u202f\u3000\ufeff,;|[]";
const DASHES = "-\u2010\u2011\u2012\u2013\u2014\u2015\u2212\ufe58\ufe63\uff0d";
const CIRCLED_DIGITS = ["①②③④⑤⑥⑦⑧⑨", "➀➁➂➃➄➅➆➇➈", "❶❷❸❹❺❻❼❽❾"];

function spellings(): Map<number, Mark> {
  const table = new Map<number, Mark>();
  const spell = (characters: string, meaning: Mark): void => {
    for (const character of characters) table.set(character.charCodeAt(0), meaning);
  };
  spell(SEPARATORS, SEPARATOR);
  spell("Xx×", { kind: "strike", count: 0 });
  spell("/", { kind: "spare", count: 0 });
  spell("Ff", { kind: "foul", count: 0 });
  spell(`${DASHES}Gg`, { kind: "miss", count: 0 });
  for (let count = 0; count <= 9; count++) {
    spell(String(count), { kind: "digit", count });
    spell(CIRCLED_DIGITS.map((digits) => digits.charAt(count - 1)).join(""), { kind: "split", count });
  }
  return table;
}

const SPELLINGS = spellings();
const ASCII = Array.from({ length: 128 }, (_, code) => SPELLINGS.get(code) ?? UNKNOWN);

/** What a UTF-16 code unit means. Nearly all are ASCII, for which an array is quicker than the map. */
export function meaningOf(code: number): Mark {
  return code < ASCII.length ? (ASCII[code] ?? UNKNOWN) : (SPELLINGS.get(code) ?? UNKNOWN);
}
