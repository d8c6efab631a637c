import { BowlingError } from "@recre/bowling";
import { checkFileSize, checkSheetSizes, MAX_FILE_BYTES, type Sheet } from "@recre/bowling/files";
import { Unzip, UnzipInflate, type Unzipped, unzipSync, zipSync } from "fflate";
import readXlsxFile from "read-excel-file/universal";
import { WordedError } from "../../shared/errors.js";

const ZIP_SIGNATURE = [0x50, 0x4b, 0x03, 0x04];

/** Small, so that inflating one slice cannot overshoot the limit by much. */
const SLICE_BYTES = 2 ** 14;

const UNREADABLE = {
  en: "This is not a readable xlsx workbook. Save it again as xlsx or CSV.",
  fr: "Ce fichier n'est pas un classeur xlsx lisible. Enregistrez-le de nouveau en xlsx ou en CSV.",
};

/** A workbook is known by its first bytes, whatever its name. */
export function isWorkbook(bytes: Uint8Array): boolean {
  return ZIP_SIGNATURE.every((byte, index) => bytes[index] === byte);
}

/** The sheets of a workbook. One that would pass the size limit once unpacked is refused before it is read. */
export async function unpackWorkbook(bytes: Uint8Array): Promise<Sheet[]> {
  try {
    const parts = xmlParts(bytes);
    checkSheetSizes(Object.values(parts));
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
