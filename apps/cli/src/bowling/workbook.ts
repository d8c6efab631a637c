import { checkFileSize, MAX_FILE_BYTES, type Sheet } from "@recre/bowling/files";
import { Unzip, UnzipInflate, unzipSync, zipSync } from "fflate";
import readXlsxFile from "read-excel-file/universal";
import { Fault, isCoded, messageOf } from "../shared/fault.js";

/** Deflate expands at most a thousandfold, so one chunk cannot take us far past the limit. */
const CHUNK_BYTES = 2 ** 14;

/** An empty cell weighs nothing in the file but does in memory, so it counts as it would in a CSV file. */
const BYTES_PER_CELL = 2;

/** The sheets of an xlsx workbook, which is refused as soon as it unpacks to more than the limit. */
export async function unpackWorkbook(bytes: Uint8Array): Promise<Sheet[]> {
  try {
    const parts = checkedParts(bytes);
    // The reader is handed the very parts that were checked, already unpacked.
    const sheets = await readXlsxFile(new Blob([zipSync(parts, { level: 0 })]));
    return sheets.map(({ sheet, data }) => ({ name: sheet, rows: data }));
  } catch (error) {
    if (isCoded(error)) throw error;
    throw new Fault("workbook-unreadable", {
      en: `This is not a readable xlsx workbook (${messageOf(error)}). Save it again as xlsx or CSV.`,
      fr: `Ce n'est pas un classeur xlsx lisible (${messageOf(error)}). Enregistrez-le de nouveau en xlsx ou en CSV.`,
    });
  }
}

function checkedParts(bytes: Uint8Array): Record<string, Uint8Array> {
  checkDeclaredSize(bytes);
  checkRealSize(bytes);
  const parts = unzipSync(bytes, { filter: ({ name }) => /\.(xml|rels)$/.test(name) });
  const cells = Object.values(parts).reduce((sum, part) => sum + gridSize(part), 0);
  checkFileSize(cells * BYTES_PER_CELL);
  return parts;
}

function checkDeclaredSize(bytes: Uint8Array): void {
  let total = 0;
  unzipSync(bytes, {
    filter({ originalSize, size }): boolean {
      total += Math.max(originalSize, size);
      checkFileSize(total);
      return false;
    },
  });
}

/** An archive can lie about its sizes, so count what really comes out of it. */
function checkRealSize(bytes: Uint8Array): void {
  let total = 0;
  const archive = new Unzip((part) => {
    part.ondata = (_error, chunk): void => {
      total += chunk?.length ?? 0;
    };
    part.start();
  });
  archive.register(UnzipInflate);
  for (let at = 0; at < bytes.length && total <= MAX_FILE_BYTES; at += CHUNK_BYTES) {
    archive.push(bytes.subarray(at, at + CHUNK_BYTES));
  }
  checkFileSize(total);
}

/** The cells in the rectangle from A1 to the furthest values, plus one for each row that is only styled. */
function gridSize(part: Uint8Array): number {
  const xml = new TextDecoder().decode(part);
  let lastRow = 0;
  let rows = 0;
  let columns = 0;
  for (const [, letters = "", row, closed] of xml.matchAll(
    /\sr\s*=\s*["']([A-Z]*)(\d+)["'][^<>]{0,200}?(\/?)>/g,
  )) {
    lastRow = Math.max(lastRow, Number(row));
    if (closed || letters === "") continue;
    rows = Math.max(rows, Number(row));
    columns = Math.max(columns, columnNumber(letters));
  }
  return rows * columns + lastRow;
}

function columnNumber(letters: string): number {
  return [...letters].reduce((number, letter) => number * 26 + letter.charCodeAt(0) - 64, 0);
}
