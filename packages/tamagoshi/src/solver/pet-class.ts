import { at } from "../rules/at.js";
import type { Pet } from "../rules/pet.js";
import type { Budget } from "./budget.js";
import { EMPTY, type GaugeClass, GaugeClasses, SAFE } from "./gauge-class.js";
import { TARIFFS, worthOfCare } from "./prices.js";

/** For each way to treat a pet now, its mean `costs` next turn. */
type CareCosts = Readonly<Record<"alone" | "fed" | "played" | "both", readonly number[]>>;

/** All the pets that have the same future. It counts the turns of life *lost*, out of those left. */
export interface PetClass {
  /** 0 for a pet whose future is settled: it is knocked out, or needs nothing more. */
  readonly id: number;
  /** For a settled pet, the turns it loses. */
  readonly lost: number;
  /** Its class next turn, as `next[meal][game]`: 0 is no care, and 1 to 3 the gains of care that helps. */
  readonly next: readonly (readonly PetClass[])[];
  /** For each tariff, the least that it can lose and pay if it is served at will. */
  readonly costs: readonly number[];
  readonly care: CareCosts;
}

const NO_CARE = [0];

/** The equally likely places in a `next` list, with care or without. */
export function outcomesOf(next: readonly unknown[], served: boolean): readonly number[] {
  return served && next.length > 1 ? [...next.keys()].slice(1) : NO_CARE;
}

function careCosts(next: PetClass["next"]): CareCosts {
  const mean = (fed: boolean, played: boolean): number[] => {
    const outcomes = outcomesOf(next, fed).flatMap((meal) => {
      const row = at(next, meal);
      return outcomesOf(row, played).map((game) => at(row, game));
    });
    return TARIFFS.map(
      (_, n) => outcomes.reduce((sum, { costs }) => sum + at(costs, n), 0) / outcomes.length,
    );
  };
  return {
    alone: mean(false, false),
    fed: mean(true, false),
    played: mean(false, true),
    both: mean(true, true),
  };
}

function settled(lost: number): PetClass {
  const costs = TARIFFS.map(() => lost);
  const next: PetClass[][] = [];
  const pet = { id: 0, lost, next, costs, care: { alone: costs, fed: costs, played: costs, both: costs } };
  next.push([pet]);
  return pet;
}

/** Sorts pets into classes. */
export class PetClasses {
  readonly #gauges: GaugeClasses;
  readonly #known = new Map<string, PetClass>();
  readonly #settled: PetClass[] = [];

  constructor(private readonly budget: Budget) {
    this.#gauges = new GaugeClasses(budget);
  }

  of({ gauges, age, lifetime }: Pet): PetClass {
    const [energy = SAFE, fun = SAFE] = gauges.map((gauge) => this.#gauges.of(gauge, lifetime - age));
    return this.#pair(energy, fun, lifetime - age);
  }

  #pair(energy: GaugeClass, fun: GaugeClass, turnsLeft: number): PetClass {
    if (energy === EMPTY || fun === EMPTY) return this.#losing(turnsLeft);
    if (energy === SAFE && fun === SAFE) return this.#losing(0);
    const key = `${energy.id} ${fun.id}`;
    const known = this.#known.get(key);
    if (known) return known;
    this.budget.spend(15);
    const futureOf = (gauge: GaugeClass): readonly GaugeClass[] => (gauge === SAFE ? [SAFE] : gauge.next);
    const next = futureOf(energy).map((e) => futureOf(fun).map((f) => this.#pair(e, f, turnsLeft - 1)));
    const care = careCosts(next);
    const pet = { id: this.#known.size + 1, lost: 0, next, costs: leastCosts(care, turnsLeft), care };
    this.#known.set(key, pet);
    return pet;
  }

  #losing(turns: number): PetClass {
    this.#settled[turns] ??= settled(turns);
    return at(this.#settled, turns);
  }
}

function leastCosts({ alone, fed, played, both }: CareCosts, turnsLeft: number): number[] {
  const worth = worthOfCare(turnsLeft);
  return TARIFFS.map(({ energy, fun }, n) =>
    Math.min(
      at(alone, n),
      at(fed, n) + worth * energy,
      at(played, n) + worth * fun,
      at(both, n) + worth * (energy + fun),
    ),
  );
}
