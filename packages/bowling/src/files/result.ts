import type { Problem } from "../errors.js";
import type { Rules } from "../rules/scoring.js";
import type { ScoredGame } from "../stats/scored-game.js";

/** How `03/04/2026` is read. */
export type DateOrder = "day-first" | "month-first";

/** How to read a score file. */
export interface ReadOptions {
  /** The scoring system of rows that name none. Traditional by default. */
  readonly rules?: Rules;
  /** The user's locale, such as `en-US`: it orders day and month when the file cannot. Day first by default. */
  readonly locale?: string;
  /** Called now and then with the share read so far, from 0 to 1. */
  readonly onProgress?: (share: number) => void;
}

/** Where something is in a score file. */
export interface Place {
  /** The line of a text or the row of a sheet, from 1. */
  readonly line: number;
  /** The sheet of a workbook, or null. */
  readonly sheet: string | null;
}

/** A game, and where it was read. */
export interface FileGame extends ScoredGame, Place {}

/** A bad row, and what is wrong with it. */
export interface FileProblem extends Place {
  /** The cause, which `textIn(language).problem` words. */
  readonly problem: Problem;
}

/** Something that changes no score, but that the user should be told. */
export type FileNote =
  | { code: "dates-guessed"; order: DateOrder }
  | { code: "dates-unread"; count: number; example: string }
  | { code: "leaves-ignored"; count: number };

/** All that a score file holds. */
export interface ScoreFile {
  /** The games that could be read, in order. */
  readonly games: readonly FileGame[];
  /** The bad rows, in order. A row with a wrong total is both here and among the games. */
  readonly problems: readonly FileProblem[];
  /** What was guessed or left aside. */
  readonly notes: readonly FileNote[];
}

/** One sheet of a workbook, as an app unpacks it. */
export interface Sheet {
  /** Its name. */
  readonly name: string;
  /** Its rows from the first, empty ones included. A cell is text, a number, a `Date` in UTC, or null. */
  readonly rows: readonly (readonly unknown[])[];
}
