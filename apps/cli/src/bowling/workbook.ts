import { checkFileSize, checkSheetSizes, MAX_FILE_BYTES, type Sheet } from "@recre/bowling/files";
import { Unzip, UnzipInflate, unzipSync, zipSync } from "fflate";
import readXlsxFile from "read-excel-file/universal";
import { Fault, isCoded, messageOf } from "../shared/fault.js";

/** Deflate expands at most a thousandfold, so one chunk cannot take us far past the limit. */
const CHUNK_BYTES = 2 ** 14;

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
  checkSheetSizes(Object.values(parts));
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
