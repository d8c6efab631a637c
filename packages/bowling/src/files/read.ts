import { BowlingError } from "../errors.js";
import { textOfCell } from "./cells.js";
import { Collector } from "./collector.js";
import { forEachLine, forEachRow } from "./csv.js";
import { decode } from "./decode.js";
import { type Layout, layoutOf } from "./layout.js";
import { checkFileSize, MAX_LINE_LENGTH } from "./limits.js";
import { LineReader } from "./line-reader.js";
import type { ReadOptions, ScoreFile, Sheet } from "./result.js";
import { TableReader } from "./table-reader.js";

interface Header {
  readonly layout: Layout;
  readonly line: number;
}

const DELIMITERS = [",", ";", "\t", "|"];

/** How many rows that are not blank may come before a header. */
const SAMPLE_ROWS = 50;
const ROWS_PER_PROGRESS = 2000;

/**
 * Reads the games of a text, CSV or TSV file, in any known layout, from its bytes or its text.
 * Bad rows are listed and the others scored. Throws only if the file is empty, binary, too large or has no game.
 */
export function readScoreFile(content: Uint8Array | string, options: ReadOptions = {}): ScoreFile {
  const whole = textOf(content);
  // Excel's "sep=;" line is blanked and not removed, to keep the line numbers.
  const [declaration = "", declared] = /^"?sep=([^"\n])"?.*/i.exec(whole) ?? [];
  const text = whole.slice(declaration.length);

  const collector = new Collector(options);
  const goOn = pacer(collector, text.length, options);
  const sample = sampleOf(text);
  const table = findTable(text, declared ? [declared, ...DELIMITERS] : DELIMITERS);
  if (table) {
    const reader = new TableReader(table.layout, collector);
    forEachRow(text, table.delimiter, (cells, line, end) => {
      if (line > table.line && cells) reader.read(cells, line);
      else if (line > table.line) collector.report(line, { code: "unclosed-quote" });
      return goOn(end);
    });
  } else {
    const reader = new LineReader(sample, collector);
    forEachLine(text, (written, line, end) => {
      reader.read(written, line);
      return goOn(end);
    });
  }
  options.onProgress?.(1);
  return collector.finish();
}

/** Reads the games of every sheet of a workbook, each in its own layout. Sheets with no game are passed over. */
export function readScoreSheets(sheets: readonly Sheet[], options: ReadOptions = {}): ScoreFile {
  const collector = new Collector(options);
  const rowCount = sheets.reduce((sum, { rows }) => sum + rows.length, 0);
  if (rowCount === 0) throw new BowlingError({ code: "file-empty" });
  const goOn = pacer(collector, rowCount, options);
  let done = 0;
  for (const { name, rows } of sheets) {
    collector.sheet = name;
    const read = sheetReader(rows, collector);
    rows.every((row, index) => {
      read(Array.from(row, textOfCell), index + 1);
      return goOn(++done);
    });
  }
  options.onProgress?.(1);
  return collector.finish();
}

function textOf(content: Uint8Array | string): string {
  checkFileSize(content.length);
  const decoded = typeof content === "string" ? content : decode(content);
  if (!/\S/.test(decoded)) throw new BowlingError({ code: "file-empty" });
  return decoded.replace(/^\ufeff+/, "").replace(/\r\n?/g, "\n");
}

function sheetReader(rows: Sheet["rows"], collector: Collector): (cells: string[], line: number) => void {
  const finder = new HeaderFinder();
  rows.every((row, index) => finder.consider(Array.from(row, textOfCell), index + 1));
  const { header } = finder;
  if (header) {
    const table = new TableReader(header.layout, collector);
    return (cells, line) => (line > header.line ? table.read(cells, line) : undefined);
  }
  const lineOf = (row: readonly unknown[]): string =>
    row.map(textOfCell).join("\t").slice(0, MAX_LINE_LENGTH);
  const lines = new LineReader(rows.slice(0, SAMPLE_ROWS).map(lineOf), collector);
  return (cells, line) => lines.read(lineOf(cells), line);
}

/** Looks through the first rows for the header. */
class HeaderFinder {
  header: Header | null = null;
  #rows = 0;
  #hasFirstRow = false;

  /** Says whether later rows are still worth a look. */
  consider(cells: readonly string[], line: number): boolean {
    if (cells.every((cell) => cell.trim() === "")) return true;
    const layout = layoutOf(cells);
    // One known word may be a title ("Bowling, scores"): a real header replaces it, and rows must fit under it.
    if (this.header?.layout.known === 1 && !this.#hasFirstRow) {
      this.#hasFirstRow = cells.length === this.header.layout.header.length;
      if (!this.#hasFirstRow) this.header = null;
    }
    if (layout && layout.known > (this.header?.layout.known ?? 0)) this.header = { layout, line };
    return ++this.#rows < SAMPLE_ROWS && (this.header?.layout.known ?? 0) < 2;
  }
}

/** The header, under the delimiter that makes the most sense of it. */
function findTable(text: string, delimiters: readonly string[]): (Header & { delimiter: string }) | null {
  const tables = delimiters.flatMap((delimiter) => {
    const finder = new HeaderFinder();
    forEachRow(text.slice(0, 2 * MAX_LINE_LENGTH), delimiter, (cells, line) =>
      finder.consider(cells ?? [], line),
    );
    return finder.header ? [{ ...finder.header, delimiter }] : [];
  });
  return tables.sort((one, other) => other.layout.known - one.layout.known)[0] ?? null;
}

/** The first lines. On the way, refuses a text with a line far too long to be a row of scores. */
function sampleOf(text: string): string[] {
  const sample: string[] = [];
  forEachLine(text, (line) => {
    if (line.length > MAX_LINE_LENGTH)
      throw new BowlingError({ code: "line-too-long", max: MAX_LINE_LENGTH });
    if (sample.length < SAMPLE_ROWS) sample.push(line);
    return true;
  });
  return sample;
}

/** Gives the function to call after each row: it reports progress now and then, and says whether to go on. */
function pacer(collector: Collector, size: number, { onProgress }: ReadOptions): (done: number) => boolean {
  let rows = 0;
  return (done) => {
    if (++rows % ROWS_PER_PROGRESS === 0) onProgress?.(done / size);
    return !collector.isFull;
  };
}
