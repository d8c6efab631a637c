export { toCsv } from "./export.js";
export { checkFileSize, MAX_FILE_BYTES } from "./limits.js";
export { readScoreFile, readScoreSheets } from "./read.js";
export type {
  DateOrder,
  FileGame,
  FileNote,
  FileProblem,
  Place,
  ReadOptions,
  ScoreFile,
  Sheet,
} from "./result.js";
export { checkSheetSizes } from "./sheet-size.js";
