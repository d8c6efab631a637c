import Papa from "papaparse";

/** Takes a row (null if its quotes are broken), its first line and its end in the text. True means go on. */
type Visitor = (cells: string[] | null, line: number, end: number) => boolean;

/** Visits each line of a text with its number and its end, for as long as the visitor says to go on. */
export function forEachLine(text: string, visit: (text: string, line: number, end: number) => boolean): void {
  for (let start = 0, line = 1; start < text.length; line++) {
    const found = text.indexOf("\n", start);
    const end = found < 0 ? text.length : found;
    if (end > start && !visit(text.slice(start, end), line, end)) return;
    start = end + 1;
  }
}

/** Visits each row of a CSV text, one at a time, so that a big file is never held as cells. */
export function forEachRow(text: string, delimiter: string, visit: Visitor): void {
  const broken = visitSoundRows(text, delimiter, visit);
  if (!broken) return;
  // A stray quote would swallow the rest of the file, so from there on a row is one line.
  forEachLine(text.slice(broken.start), (rest, offset, end) => {
    let cells: string[] | null = null;
    visitSoundRows(rest, delimiter, (row) => {
      cells = row;
      return false;
    });
    return visit(cells, broken.line + offset - 1, broken.start + end);
  });
}

/** Stops at the first row whose quotes are broken, and says where it starts. */
function visitSoundRows(
  text: string,
  delimiter: string,
  visit: Visitor,
): { start: number; line: number } | null {
  let start = 0;
  let line = 1;
  let isBroken = false;
  Papa.parse(text, {
    delimiter,
    newline: "\n",
    fastMode: false,
    step({ data, errors, meta }, parser): void {
      isBroken = errors.length > 0;
      if (isBroken || !visit(data, line, meta.cursor)) {
        parser.abort();
        return;
      }
      for (let at = text.indexOf("\n", start); at >= 0 && at < meta.cursor; at = text.indexOf("\n", at + 1))
        line++;
      start = meta.cursor;
    },
  });
  return isBroken ? { start, line } : null;
}
