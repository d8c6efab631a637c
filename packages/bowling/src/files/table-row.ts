import { FRAMES_PER_GAME } from "../rules/frame.js";
import { RULES, type Rules } from "../rules/scoring.js";
import { isNumber, looksLikeGame, valueIn } from "./cells.js";
import { type NamedRole, roleOf } from "./headers.js";
import type { Layout } from "./layout.js";
import { isSummaryLabel, isSummaryName, wordsOf } from "./words.js";

const BLANK = /^\s*$/;
const RULED = /^[\s:-]*$/;

const RULE_NAMES: Record<Rules, RegExp> = {
  traditional: /^(traditional|traditionnel)$/,
  "current-frame": /^(current ?frame|world bowling|tour par tour)$/,
  // The "no" of "no tap" is dropped like that of "frame no 1".
  "no-tap": /^(9 pin |no)?tap$/,
};

/** No frame is worth more. */
export const BEST_FRAME = 30;

/** More than the number or the code of a game, such as `2` or `G2`. */
const SEVERAL_BALLS = /^\[|[/x]|\S[ ,;|]+\S|^.{10}/i;

/** The cells of one row, seen through the layout of its table. */
export class TableRow {
  constructor(
    readonly cells: readonly string[],
    readonly layout: Layout,
  ) {}

  /** Blank, the header again, or a ruled line: with no name on it, a row of dashes is not twenty misses. */
  get isDecoration(): boolean {
    const empty = this.layout.namesPlayers ? RULED : BLANK;
    return (
      this.cells.every((cell) => empty.test(cell)) ||
      this.layout.header.every((cell, column) => cell === this.#trimmed(column))
    );
  }

  /** The label of a summary comes before its figures: further right, "average" may be a comment. */
  get isSummary(): boolean {
    const lastFigure = this.cells.findLastIndex((cell) => isNumber(cell.trim()));
    const labels = lastFigure < 0 ? this.cells : this.cells.slice(0, lastFigure);
    const isWords = (cell: string): boolean => /^\s*\p{L}/u.test(cell);
    const name = this.text("player");
    return labels.filter(isWords).some(isSummaryLabel) || (isWords(name) && isSummaryName(name));
  }

  /** The second row of a header, which numbers the boxes under each frame. */
  get numbersBoxes(): boolean {
    const { balls } = this.layout;
    const isNumbered = (column: number | undefined, box: number): boolean => {
      const role = roleOf(this.#trimmed(column));
      return role !== null && "number" in role && role.number === box + 1;
    };
    return (
      balls.length > 0 && balls.every((boxes) => boxes.every(({ count }, box) => isNumbered(count, box)))
    );
  }

  /** The tenth of ten numbers that rise under the frames as running totals do, or null. */
  get lastRunningTotal(): number | null {
    const { balls, frames } = this.layout;
    const columns = balls.length > 0 ? balls.flat().map(({ count }) => count) : frames;
    const totals = columns
      .map((column) => this.valueAt(column))
      .filter(Boolean)
      .map(Number);
    const gains = totals.map((total, index) => total - (totals[index - 1] ?? 0));
    const rises = gains.every((gain) => Number.isInteger(gain) && gain >= 0 && gain <= BEST_FRAME);
    return rises && totals.length === FRAMES_PER_GAME ? Math.max(...totals) : null;
  }

  /** Who bowled. A game shared by several bowlers counts for its team. */
  get player(): string {
    const bowlers = new Set<string>();
    for (const balls of this.layout.balls) {
      for (const { bowler } of balls) if (bowler !== undefined) bowlers.add(this.#trimmed(bowler));
    }
    bowlers.delete("");
    const [bowler, another] = bowlers;
    if (another) return this.text("team");
    // A spreadsheet may have written player 7 as 7.0.
    const named = bowler ?? this.text("player").replace(/^(\d+)\.0$/, "$1");
    return named || `${this.text("firstName")} ${this.text("lastName")}`.trim() || this.text("team");
  }

  /** The scoring system, if the row names one. */
  get rules(): Rules | undefined {
    const written = this.text("rules");
    return written === "" ? undefined : RULES.find((rules) => RULE_NAMES[rules].test(wordsOf(written)));
  }

  /** A "Game" column may only number the games, and a "Score" column may hold the marks: the cell decides. */
  get notation(): string | undefined {
    const games = this.#textsBesidesNumbers("game");
    if (!this.layout.named.has("total")) return games.find(looksLikeGame) ?? games.find(Boolean);
    return [...games, ...this.#textsBesidesNumbers("total")].find(
      (text) => SEVERAL_BALLS.test(text) && looksLikeGame(text),
    );
  }

  text(role: NamedRole): string {
    return this.#trimmed(this.layout.named.get(role)?.[0]);
  }

  /** The balls or the number in a column. */
  valueAt(column: number | undefined): string {
    return valueIn(this.#trimmed(column));
  }

  valuesAt(columns: readonly number[]): string[] {
    return columns.map((column) => this.valueAt(column));
  }

  #textsBesidesNumbers(role: NamedRole): string[] {
    const { named, header } = this.layout;
    // Unquoted commas spill the last column over the following ones.
    const valueAt = (column: number): string =>
      column === header.length - 1 ? valueIn(this.cells.slice(column).join(" ")) : this.valueAt(column);
    return (named.get(role) ?? []).map(valueAt).filter((text) => !isNumber(text));
  }

  #trimmed(column: number | undefined): string {
    return column === undefined ? "" : (this.cells[column]?.trim() ?? "");
  }
}
