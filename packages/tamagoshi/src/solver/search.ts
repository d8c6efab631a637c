import { at } from "../rules/at.js";
import type { Move } from "../rules/move.js";
import type { Budget } from "./budget.js";
import { candidatesFor } from "./candidates.js";
import { outcomesOf, type PetClass } from "./pet-class.js";
import { allowanceFor } from "./prices.js";

/** A move must win by this much to be searched further: ties are common, and rounding must not break them. */
const MARGIN = 1e-12;

/** The pets whose future is still open, sorted, since their order does not matter. */
interface Position {
  readonly pets: readonly PetClass[];
  readonly turnsLeft: number;
  readonly key: string;
}

/** One of a move's equally likely results. */
interface Outcome {
  readonly position: Position;
  /** The turns lost by the pets just knocked out. */
  readonly lost: number;
}

/**
 * Finds the fewest turns of life that a colony must expect to lose: expectimax with branch and bound.
 * Each search is given a `limit`. A result below it is exact; any other is only a lower bound, which is
 * all it takes to discard a move.
 */
export class Search {
  readonly #exact = new Map<string, number>();
  readonly #bounds = new Map<string, number>();

  constructor(private readonly budget: Budget) {}

  /** `pets` are sorted by id, and the move gives places in that list. */
  best(pets: readonly PetClass[], turnsLeft: number, limit = Infinity): { move: Move; loss: number } {
    let best = { move: NO_MOVE, loss: Infinity };
    let target = limit;
    for (const move of candidatesFor(pets, turnsLeft)) {
      const hopeless = move.bound >= target;
      const loss = hopeless ? move.bound : this.lossAfter(pets, turnsLeft, move, target);
      if (loss < target) {
        best = { move, loss };
        target = loss - MARGIN;
      } else if (best.loss >= limit && loss < best.loss) {
        best = { move, loss };
      }
      if (hopeless) break;
    }
    return best;
  }

  /** The mean loss over the move's outcomes. It stops as soon as their bounds add up to the limit. */
  lossAfter(pets: readonly PetClass[], turnsLeft: number, move: Move, limit = Infinity): number {
    const outcomes = outcomesAfter(pets, turnsLeft, move);
    const bounds = outcomes.map(({ position }) => this.#boundOf(position));
    let total = outcomes.reduce((sum, { lost }, n) => sum + lost + at(bounds, n), 0);
    for (const [n, { position }] of outcomes.entries()) {
      const others = total - at(bounds, n);
      const room = limit * outcomes.length - others;
      const loss = at(bounds, n) >= room ? at(bounds, n) : this.#lossOf(position, room);
      total = others + loss;
      if (loss >= room) return Math.max(total / outcomes.length, limit);
    }
    return total / outcomes.length;
  }

  #lossOf({ pets, turnsLeft, key }: Position, limit: number): number {
    if (pets.length === 0) return 0;
    const exact = this.#exact.get(key);
    if (exact !== undefined) return exact;
    const { loss } = this.best(pets, turnsLeft, limit);
    // A large colony has a long key, so it counts as several positions.
    if (!this.#bounds.delete(key)) this.budget.spend(Math.ceil(pets.length / 10));
    (loss < limit ? this.#exact : this.#bounds).set(key, loss);
    return loss;
  }

  #boundOf({ pets, turnsLeft, key }: Position): number {
    const known = this.#exact.get(key) ?? this.#bounds.get(key);
    if (known !== undefined) return known;
    return allowanceFor(turnsLeft).reduce(
      (bound, given, n) =>
        Math.max(
          bound,
          pets.reduce((sum, { costs }) => sum + at(costs, n), -given),
        ),
      0,
    );
  }
}

const NO_MOVE: Move = { feed: null, play: null };

/** Every pair of gains: both choices are made before either gain is known. */
function outcomesAfter(pets: readonly PetClass[], turnsLeft: number, { feed, play }: Move): Outcome[] {
  const meals = feed === null ? [0] : outcomesOf(at(pets, feed).next, true);
  const games = play === null ? [0] : outcomesOf(at(at(pets, play).next, 0), true);
  const outcomes: Outcome[] = [];
  for (const meal of meals) {
    for (const game of games) {
      const after = pets.map(({ next }, place) =>
        at(at(next, place === feed ? meal : 0), place === play ? game : 0),
      );
      outcomes.push(outcomeOf(after, turnsLeft - 1));
    }
  }
  return outcomes;
}

function outcomeOf(after: readonly PetClass[], turnsLeft: number): Outcome {
  const pets = after.filter(({ id }) => id !== 0).sort((a, b) => a.id - b.id);
  // Two UTF-16 units for each id. A class belongs to one turn, so the key need not say which.
  const units: number[] = [];
  for (const { id } of pets) units.push(id >>> 16, id & 0xffff);
  const lost = after.reduce((sum, pet) => sum + pet.lost, 0);
  return { position: { pets, turnsLeft, key: String.fromCharCode(...units) }, lost };
}
