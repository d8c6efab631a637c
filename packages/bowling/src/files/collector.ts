import { BowlingError, type Problem } from "../errors.js";
import type { Game } from "../rules/game.js";
import { checkedName } from "../rules/player.js";
import { type Rules, scoringSystem } from "../rules/scoring.js";
import { scoredGame, type TotalOnly } from "../stats/scored-game.js";
import { Calendar } from "./calendar.js";
import { unshielded } from "./cells.js";
import { GAMES_PER_PLAYER, MAX_GAMES, MAX_PROBLEMS } from "./limits.js";
import type { FileGame, FileProblem, ReadOptions, ScoreFile } from "./result.js";

/** Where a row is, and who and when it says, as written. */
export interface RowLabel {
  readonly line: number;
  readonly player: string;
  readonly date: string;
}

/** Gathers the games and problems of one file. */
export class Collector {
  readonly rules: Rules;
  sheet: string | null = null;
  ignoredLeaves = 0;
  /** A limit was reached, and nothing more is taken. */
  isFull = false;

  readonly #locale: string | undefined;
  readonly #games: FileGame[] = [];
  readonly #problems: FileProblem[] = [];
  readonly #names = new Map<string, string | null>();
  readonly #calendar = new Calendar();

  constructor({ rules = "traditional", locale }: ReadOptions) {
    scoringSystem(rules);
    this.rules = rules;
    this.#locale = locale;
  }

  add(label: RowLabel, bowled: Game | TotalOnly): void {
    const count = this.#games.length;
    if (count + GAMES_PER_PLAYER * this.#names.size >= MAX_GAMES)
      this.#stop(label.line, { code: "too-many-games", max: count });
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
    if (label.date !== "") this.#calendar.add(draft, label.date);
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
    const notes = this.#calendar.settle(this.#locale);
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
      name = written === "" ? null : checkedName(unshielded(written));
      this.#names.set(written, name);
    }
    return name;
  }
}
