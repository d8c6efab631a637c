import { BowlingError, type Problem, problemOf } from "../errors.js";
import { parseGame } from "../notation/parse.js";
import type { Game } from "../rules/game.js";
import { isScore } from "../rules/player.js";
import { RULES, type Rules } from "../rules/scoring.js";
import { isNumber, looksLikeGame, numberIn, totalIn, valueIn } from "./cells.js";
import type { Collector, RowLabel } from "./collector.js";
import type { NamedRole } from "./headers.js";
import { hasBallDetail, type Layout, layoutOf } from "./layout.js";
import { parseLeaves, withLeaves } from "./leaves.js";
import { cellAt, gameInBalls, gameInFrames, gameInRolls } from "./spread-games.js";
import { isSummaryLabel } from "./words.js";

type Row = readonly string[];

const BLANK = /^\s*$/;
const RULED = /^[\s:-]*$/;
const NOT_BOWLED = /^([-–—]|abs\.?|absente?|dnp|dns|forfait)?$/i;

/** No frame is worth more, so a larger "frame 10 score" is a running total. */
const BEST_FRAME = 30;

/** Reads the rows that follow a header. Another header further down takes over from it. */
export class TableReader {
  readonly #collector: Collector;
  #layout: Layout;

  constructor(layout: Layout, collector: Collector) {
    this.#layout = layout;
    this.#collector = collector;
  }

  read(row: Row, line: number): void {
    // With no name on it, a row of dashes is a ruled line and not twenty misses.
    const empty = this.#namesPlayers() ? RULED : BLANK;
    if (row.every((cell) => empty.test(cell)) || this.#repeatsHeader(row)) return;
    const label = { line, player: this.#playerIn(row), date: this.#text(row, "date") };
    const isSeries = this.#layout.series.length > 0 && !hasBallDetail(this.#layout);
    const problems = isSeries ? this.#readSeries(row, label) : attempt(() => this.#readGame(row, label));
    if (problems.length === 0 || this.#isSummary(row)) return;

    // Only a row that cannot be read is worth trying as a header.
    const layout = layoutOf(row);
    if (layout && layout.known > 1) this.#layout = layout;
    else for (const problem of problems) this.#collector.report(line, problem);
  }

  #readGame(row: Row, label: RowLabel): void {
    const rules = this.#rulesIn(row);
    const total = this.#totalIn(row);
    const game = this.#gameIn(row, rules);
    if (game) {
      this.#collector.add(label, game);
      if (isNumber(total)) this.#collector.compare(label.line, numberIn(total), game.score);
    } else if (!this.#isAside(row, label, total)) {
      if (total === "") throw new BowlingError({ code: "missing-score" });
      this.#collector.add(label, { total: totalIn(total), rules });
    }
  }

  #readSeries(row: Row, label: RowLabel): Problem[] {
    if (this.#isSummary(row)) return [];
    const rules = this.#rulesIn(row);
    const cells = this.#layout.series
      .map((column) => cellAt(row, column))
      .filter((text) => !NOT_BOWLED.test(text));
    let pinfall = 0;
    const problems = cells.flatMap((text) =>
      attempt(() => {
        const isGame = !isNumber(text) && looksLikeGame(text);
        const bowled = isGame ? parseGame(text, rules) : { total: totalIn(text), rules };
        this.#collector.add(label, bowled);
        pinfall += "total" in bowled ? bowled.total : bowled.score;
      }),
    );
    // Beside a handicap, a series total may or may not include it.
    const total = this.#layout.named.has("handicap") ? "" : this.#totalIn(row);
    if (cells.length > 0 && problems.length === 0 && isNumber(total)) {
      this.#collector.compare(label.line, numberIn(total), pinfall);
    }
    return label.player === "" && this.#namesPlayers() ? [] : problems.slice(0, 1);
  }

  #gameIn(row: Row, rules: Rules): Game | null {
    const { balls, frames, rolls } = this.#layout;
    const cellsAt = (columns: readonly number[]): string[] => columns.map((column) => cellAt(row, column));
    if (balls.length > 0) return gameInBalls(row, balls, rules, this.#collector);
    if (frames.length > 0) return gameInFrames(cellsAt(frames), rules);
    if (rolls.length > 0) return gameInRolls(cellsAt(rolls), rules);

    const notation = this.#notationIn(row);
    if (!notation) return null;
    return withLeaves(parseGame(notation, rules), parseLeaves(this.#text(row, "leaves")), this.#collector);
  }

  /** A "Game" column may only number the games, and a "Score" column may hold the marks: the cell decides. */
  #notationIn(row: Row): string | undefined {
    const { named, header } = this.#layout;
    // Unquoted commas spill the last column over the following ones.
    const textAt = (column: number): string =>
      valueIn(column === header.length - 1 ? row.slice(column).join(" ") : row[column]);
    const games = (named.get("game") ?? []).map(textAt).filter((text) => !isNumber(text));
    if (!named.has("total"))
      return games.find(looksLikeGame) ?? games.find((text) => text !== "" && !this.#isSummary(row));
    const totals = (named.get("total") ?? []).map(textAt).filter((text) => !isNumber(text));
    return [...games, ...totals].find(
      (text) => /^\[|[/x]|\S[ ,;|]+\S|^.{10}/i.test(text) && looksLikeGame(text),
    );
  }

  #totalIn(row: Row): string {
    const { named, lastFrameScore } = this.#layout;
    const total = valueIn(this.#text(row, "total"));
    const running = cellAt(row, lastFrameScore);
    if (total === "" && Number(running) > BEST_FRAME) return running;
    return named.has("total") || hasBallDetail(this.#layout) ? total : valueIn(this.#text(row, "game"));
  }

  /** Whether a row without balls is a title or a summary, and not a game known by its total. */
  #isAside(row: Row, { player }: RowLabel, total: string): boolean {
    if (this.#isSummary(row)) return true;
    if (total === "") return player === "" || row.filter((cell) => cell.trim() !== "").length === 1;
    if (player !== "" || !this.#namesPlayers()) return false;
    return isNumber(total) && (hasBallDetail(this.#layout) || !isScore(numberIn(total)));
  }

  /** The label of a summary comes before its figures: further right, "average" may be a comment. */
  #isSummary(row: Row): boolean {
    const lastFigure = row.findLastIndex((cell) => isNumber(cell.trim()));
    const labels = lastFigure < 0 ? row : row.slice(0, lastFigure);
    return [...labels, this.#text(row, "player")].some(
      (cell) => /^\s*\p{L}/u.test(cell) && isSummaryLabel(cell),
    );
  }

  /** A game shared by several bowlers counts for its team. */
  #playerIn(row: Row): string {
    const bowlers = new Set<string>();
    for (const balls of this.#layout.balls) {
      for (const { bowler } of balls) if (bowler !== undefined) bowlers.add(row[bowler]?.trim() ?? "");
    }
    bowlers.delete("");
    const team = this.#text(row, "team");
    if (bowlers.size > 1) return team;
    const fullName = `${this.#text(row, "firstName")} ${this.#text(row, "lastName")}`.trim();
    return [...bowlers][0] ?? (this.#text(row, "player").replace(/^(\d+)\.0$/, "$1") || fullName || team);
  }

  #namesPlayers(): boolean {
    const { named, balls } = this.#layout;
    const roles = ["player", "firstName", "lastName", "team"] as const;
    return roles.some((role) => named.has(role)) || balls[0]?.[0]?.bowler !== undefined;
  }

  #rulesIn(row: Row): Rules {
    const written = this.#text(row, "rules").toLowerCase();
    return RULES.find((rules) => rules === written) ?? this.#collector.rules;
  }

  #repeatsHeader(row: Row): boolean {
    return this.#layout.header.every((cell, column) => cell === (row[column]?.trim() ?? ""));
  }

  #text(row: Row, role: NamedRole): string {
    const column = this.#layout.named.get(role)?.[0];
    return column === undefined ? "" : (row[column]?.trim() ?? "");
  }
}

function attempt(read: () => void): Problem[] {
  try {
    read();
    return [];
  } catch (error) {
    return [problemOf(error)];
  }
}
