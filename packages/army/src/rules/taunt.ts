import type { Taunt } from "./events.js";
import type { Soldier } from "./soldier.js";

/** A taunt is wrong by 15 to 39% of the truth. */
const LEAST_SLANDER = 15;
const SLANDER_SPREAD = 25;

/** The taunt aimed at this victim. There are no dice: the `occasion` varies the figure and the words. */
export function tauntAt(victim: Soldier, occasion: number): Taunt {
  const { kind } = victim.people.measure;
  const actual = victim.measure;
  const variant = Math.floor(actual) + occasion;
  const slander = Math.ceil((actual * (LEAST_SLANDER + (variant % SLANDER_SPREAD))) / 100);
  const quoted = Math.round(kind === "height" ? actual - slander : actual + slander);
  return { kind, quoted, actual, variant };
}
