import { TamagoshiError } from "../errors.js";

/** How many positions a solver may hold, unless told otherwise. That many fit well within 1 GiB. */
export const DEFAULT_BUDGET = 2_000_000;

const REPORT_EVERY = 20_000;

/** Counts what a search holds in memory, in units of one ordinary position. */
export class Budget {
  #spent = 0;
  #reported = 0;

  constructor(
    readonly size: number,
    private readonly onProgress?: (spent: number) => void,
  ) {}

  get spent(): number {
    return this.#spent;
  }

  spend(positions: number): void {
    this.#spent += positions;
    if (this.#spent > this.size) throw new TamagoshiError({ code: "solver-budget", budget: this.size });
    if (this.#spent - this.#reported < REPORT_EVERY) return;
    this.#reported = this.#spent;
    this.onProgress?.(this.#spent);
  }
}
