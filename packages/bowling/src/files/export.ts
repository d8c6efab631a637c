import Papa from "papaparse";
import type { Language } from "../errors.js";
import { formatGame } from "../notation/format.js";
import type { ScoredGame } from "../stats/scored-game.js";
import { shielded } from "./cells.js";
import { formatLeaves } from "./leaves.js";

/** A French spreadsheet expects semicolons. */
const DIALECTS = {
  en: { delimiter: ",", header: ["Player", "Date", "Rules", "Score", "Game", "Pins left"] },
  fr: { delimiter: ";", header: ["Joueur", "Date", "Règles", "Score", "Partie", "Quilles restantes"] },
};

/** Without it, Excel reads UTF-8 as Windows-1252. */
const BYTE_ORDER_MARK = "\ufeff";

/**
 * A CSV file, to save as UTF-8, that `readScoreFile` reads back the same. Marks and pins are in square
 * brackets, so that no spreadsheet takes them for a date or a formula.
 */
export function toCsv(games: readonly ScoredGame[], language: Language = "en"): string {
  const { delimiter, header } = DIALECTS[language];
  const rows = games.map(({ player, date, rules, score, game }) => [
    shielded(player ?? ""),
    date ?? "",
    rules,
    String(score),
    game ? `[${formatGame(game)}]` : "",
    game ? formatLeaves(game) : "",
  ]);
  // A spreadsheet set to the other separator must not cut a name and find a formula in it.
  const quotes = (cell: string): boolean => /[,;\t]/.test(cell);
  return `${BYTE_ORDER_MARK}${Papa.unparse([header, ...rows], { delimiter, quotes })}\r\n`;
}
