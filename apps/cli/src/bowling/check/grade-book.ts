import { existsSync } from "node:fs";
import type { Context } from "../../shared/context.js";
import { Fault, UsageFault } from "../../shared/fault.js";
import type { Language } from "../../shared/language.js";
import { writeAtomically } from "../../shared/saves/atomic-write.js";
import { systemCause } from "../../shared/system-errors.js";
import { printable } from "../../shared/terminal/printable.js";
import { headline, type Result } from "./result.js";
import { WORDING } from "./wording.js";

export interface GradeBook {
  write(results: readonly Result[]): void;
}

/** Without it, Excel reads accents as Windows-1252. */
const BYTE_ORDER_MARK = "\ufeff";

/** Refuses a wrong file now, rather than after a minute of checking. */
export function openGradeBook(context: Context, file: string, force = false): GradeBook {
  // `--csv a.js b.js` must not take a solution for the grade book.
  if (!/\.csv$/i.test(file)) {
    throw new UsageFault({
      en: `--csv needs the name of a .csv file, not ${file}.`,
      fr: `--csv attend le nom d'un fichier .csv, et non ${file}.`,
    });
  }
  if (!force && existsSync(context.resolve(file))) {
    throw new Fault("file-exists", {
      en: `${file} already exists. Add --force to replace it.`,
      fr: `${file} existe déjà. Ajoutez --force pour le remplacer.`,
    });
  }
  return { write: (results: readonly Result[]): void => write(context, file, results) };
}

function write(context: Context, file: string, results: readonly Result[]): void {
  try {
    writeAtomically(context.resolve(file), Buffer.from(csvOf(results, context.language)), "anything");
  } catch (error) {
    const cause = systemCause(error);
    throw new Fault("file-unwritable", {
      en: `${file} cannot be written: ${cause.en}.`,
      fr: `Impossible d'écrire ${file} : ${cause.fr}.`,
    });
  }
  context.say(context.pick(WORDING).written(printable(file)));
}

function csvOf(results: readonly Result[], language: Language): string {
  const { columns, statuses, csvSeparator } = WORDING[language];
  const rows = [
    [columns.solution, columns.status, columns.passed, columns.total, columns.refusals, columns.fault],
    ...results.map((result) => [
      result.path,
      statuses[result.status],
      result.passed,
      result.total,
      result.impossibleCounts.passed,
      headline(result, language),
    ]),
  ];
  return BYTE_ORDER_MARK + rows.map((row) => `${row.map(cell).join(csvSeparator)}\r\n`).join("");
}

/** An apostrophe keeps a spreadsheet from taking text for a formula. */
function cell(value: string | number): string {
  const text = printable(String(value)).replace(/^\s*[=+\-@]/, "'$&");
  return /[",;]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}
