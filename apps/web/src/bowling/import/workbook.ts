import { BowlingError } from "@recre/bowling";
import { checkFileSize, MAX_FILE_BYTES, type Sheet } from "@recre/bowling/files";
import { Unzip, UnzipInflate, type Unzipped, unzipSync, zipSync } from "fflate";
import readXlsxFile from "read-excel-file/universal";
import { WordedError } from "../../shared/errors.js";

const ZIP_SIGNATURE = [0x50, 0x4b, 0x03, 0x04];

/** Small, so that inflating one slice cannot overshoot the limit by much. */
const SLICE_BYTES = 2 ** 14;

/** What an empty cell would weigh in a CSV file. It takes no room in a workbook, but does once read. */
const BYTES_PER_CELL = 2;

const REFERENCE = /\sr\s*=\s*["'](?<column>[A-Z]*)(?<row>\d+)["'][^<>]{0,200}?(?<empty>\/?)>/g;

const UNREADABLE = {
  en: "This is not a readable xlsx workbook. Save it again as xlsx or CSV.",
  fr: "Ce fichier n’est pas un classeur xlsx lisible. Enregistrez-le de nouveau en xlsx ou en CSV.",
};

/** A workbook is known by its first bytes, whatever its name. */
export function isWorkbook(bytes: Uint8Array): boolean {
  return ZIP_SIGNATURE.every((byte, index) => bytes[index] === byte);
}

/** The sheets of a workbook. One that would pass the size limit once unpacked is refused before it is read. */
export async function unpackWorkbook(bytes: Uint8Array): Promise<Sheet[]> {
  try {
    const parts = xmlParts(bytes);
    checkFileSize(Object.values(parts).reduce((sum, part) => sum + BYTES_PER_CELL * cellsSpanned(part), 0));
    const sheets = await readXlsxFile(new Blob([zipSync(parts, { level: 0 })]));
    return sheets.map(({ sheet, data }) => ({ name: sheet, rows: data }));
  } catch (error) {
    throw error instanceof BowlingError ? error : new WordedError(UNREADABLE);
  }
}

/** The sizes that an archive declares may be false, so what really comes out of it is weighed too. */
function xmlParts(bytes: Uint8Array): Unzipped {
  checkFileSize(inflatedSize(bytes));
  let declared = 0;
  return unzipSync(bytes, {
    filter: ({ name, size, originalSize }) => {
      declared += Math.max(size, originalSize);
      checkFileSize(declared);
      return /\.(xml|rels)$/.test(name);
    },
  });
}

/** Stops counting once past the limit. */
function inflatedSize(bytes: Uint8Array): number {
  let size = 0;
  const stream = new Unzip((file) => {
    file.ondata = (_error, data): void => {
      size += data?.length ?? 0;
    };
    file.start();
  });
  stream.register(UnzipInflate);
  for (let start = 0; start < bytes.length && size <= MAX_FILE_BYTES; start += SLICE_BYTES) {
    stream.push(bytes.subarray(start, start + SLICE_BYTES));
  }
  return size;
}

/** The reader fills the whole rectangle up to the furthest value, and makes a row for each one named. */
function cellsSpanned(part: Uint8Array): number {
  const extent = { width: 0, height: 0, rowsNamed: 0 };
  for (const { groups = {} } of new TextDecoder().decode(part).matchAll(REFERENCE)) {
    const { column, row, empty } = groups;
    extent.rowsNamed = Math.max(extent.rowsNamed, Number(row));
    if (empty || !column) continue;
    const width = [...column].reduce((sum, letter) => 26 * sum + Number.parseInt(letter, 36) - 9, 0);
    extent.width = Math.max(extent.width, width);
    extent.height = Math.max(extent.height, Number(row));
  }
  return extent.width * extent.height + extent.rowsNamed;
}
