import { type Mark, meaningOf, SEPARATOR, UNKNOWN } from "./marks.js";

/** The marks of a text, and how separators group them into items. */
export interface Scan {
  readonly marks: readonly Mark[];
  /** How many marks each item has. */
  readonly itemSizes: readonly number[];
}

const OPENING = "(".charCodeAt(0);

/** Far more than any game has: the rules will refuse the text before they get this far. */
const MAX_MARKS = 100;

/** Cuts a text into marks in one pass, with no pattern, as a big file has millions of them. */
export function scan(text: string): Scan {
  const marks: Mark[] = [];
  const itemSizes: number[] = [];
  let size = 0;
  for (let at = 0; at < text.length && marks.length < MAX_MARKS; at++) {
    const code = text.charCodeAt(at);
    let meaning = meaningOf(code);
    if (code === OPENING && text[at + 2] === ")") {
      meaning = splitOf(meaningOf(text.charCodeAt(at + 1)));
      at += 2;
    }
    if (meaning !== SEPARATOR) {
      marks.push(meaning);
      size++;
    } else if (size > 0) {
      itemSizes.push(size);
      size = 0;
    }
  }
  if (size > 0) itemSizes.push(size);
  return { marks, itemSizes };
}

function splitOf(inside: Mark): Mark {
  return inside.kind === "digit" ? { kind: "split", count: inside.count } : UNKNOWN;
}

/** The items of a text as they were written, to quote one in an error. */
export function itemsOf(text: string): string[] {
  const start = text.trim().slice(0, 10 * MAX_MARKS);
  const spaced = start.replace(/./gs, (unit) => (meaningOf(unit.charCodeAt(0)) === SEPARATOR ? " " : unit));
  return spaced.split(" ").filter((item) => item !== "");
}
