import { BowlingError, type Problem } from "../errors.js";
import type { Game } from "../rules/game.js";
import { checkedName } from "../rules/player.js";
import { type Rules, scoringSystem } from "../rules/scoring.js";
import { scoredGame, type TotalOnly } from "../stats/scored-game.js";
import { unshielded } from "./cells.js";
import { type DateReadings, dateOrderOf, readDate } from "./dates.js";
import { MAX_GAMES, MAX_PROBLEMS } from "./limits.js";
import type { DateOrder, FileGame, FileNote, FileProblem, ReadOptions, ScoreFile } from "./result.js";

/** Where a row is, and who and when it says, as written. */
export interface RowLabel {
  readonly line: number;
  readonly player: string;
  readonly date: string;
}

type Draft = { -readonly [Field in keyof FileGame]: FileGame[Field] };

/** Gathers the games and problems of one file. Dates wait for the end, as any row may settle their order. */
export class Collector {
  readonly rules: Rules;
  sheet: string | null = null;
  ignoredLeaves = 0;
  /** A limit was reached, and nothing more is taken. */
  isFull = false;

  readonly #locale: string | undefined;
  readonly #games: Draft[] = [];
  readonly #problems: FileProblem[] = [];
  readonly #names = new Map<string, string | null>([["", null]]);
  readonly #dates = new Map<string, { readings: DateReadings; games: Draft[] }>();

  constructor({ rules = "traditional", locale }: ReadOptions) {
    scoringSystem(rules);
    this.rules = rules;
    this.#locale = locale;
  }

  add(label: RowLabel, bowled: Game | TotalOnly): void {
    if (this.#games.length === MAX_GAMES) this.#stop(label.line, { code: "too-many-games", max: MAX_GAMES });
    if (this.isFull) return;
    const { rules, score, isComplete, game } = scoredGame(bowled);
    const player = this.#nameOf(label.player);
    const { sheet } = this;
    const draft = {
      player,
      date: null,
      isDateGuessed: false,
      rules,
      score,
      isComplete,
      game,
      line: label.line,
      sheet,
    };
    this.#games.push(draft);
    if (label.date !== "") this.#datedAs(label.date).push(draft);
  }

  /** Reports a total that the file states, if it is not what the rules give. */
  compare(line: number, recorded: number, computed: number): void {
    if (recorded !== computed) this.report(line, { code: "total-mismatch", recorded, computed });
  }

  report(line: number, problem: Problem): void {
    if (this.#problems.length === MAX_PROBLEMS)
      this.#stop(line, { code: "too-many-problems", max: MAX_PROBLEMS });
    if (!this.isFull) this.#problems.push({ line, sheet: this.sheet, problem });
  }

  finish(): ScoreFile {
    if (this.#games.length + this.#problems.length === 0) throw new BowlingError({ code: "no-games" });
    const notes = this.#settleDates();
    if (this.ignoredLeaves > 0) notes.push({ code: "leaves-ignored", count: this.ignoredLeaves });
    return { games: this.#games, problems: this.#problems, notes };
  }

  #stop(line: number, problem: Problem): void {
    if (!this.isFull) this.#problems.push({ line, sheet: this.sheet, problem });
    this.isFull = true;
  }

  #nameOf(written: string): string | null {
    let name = this.#names.get(written);
    if (name === undefined) {
      name = checkedName(unshielded(written));
      this.#names.set(written, name);
    }
    return name;
  }

  #datedAs(text: string): Draft[] {
    const entry = this.#dates.get(text) ?? { readings: readDate(text), games: [] };
    this.#dates.set(text, entry);
    return entry.games;
  }

  #settleDates(): FileNote[] {
    const entries = [...this.#dates.values()];
    const onlyAs = (order: DateOrder, other: DateOrder): boolean =>
      entries.some(({ readings }) => readings[order] && !readings[other]);
    const isDayFirst = onlyAs("day-first", "month-first");
    const isSettled = isDayFirst !== onlyAs("month-first", "day-first");
    const order = isSettled ? (isDayFirst ? "day-first" : "month-first") : dateOrderOf(this.#locale);

    const unread: string[] = [];
    let isAnyGuessed = false;
    for (const [text, { readings, games }] of this.#dates) {
      const { "day-first": dayFirst, "month-first": monthFirst } = readings;
      const date = readings[order] ?? dayFirst ?? monthFirst;
      const isDateGuessed = !isSettled && dayFirst !== null && monthFirst !== null && dayFirst !== monthFirst;
      for (const game of games) Object.assign(game, { date, isDateGuessed });
      isAnyGuessed ||= isDateGuessed;
      if (date === null) unread.push(text);
    }

    const notes: FileNote[] = isAnyGuessed ? [{ code: "dates-guessed", order }] : [];
    if (unread[0]) notes.push({ code: "dates-unread", count: unread.length, example: unread[0] });
    return notes;
  }
}
