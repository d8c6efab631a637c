import type { Soldier } from "./soldier.js";
import type { Side, Square } from "./square.js";

/** A soldier on the field, at one moment of a battle. It is alive while it has life. */
export interface Unit {
  /** The same all through a battle, and different for each unit. */
  readonly id: number;
  readonly side: Side;
  readonly soldier: Soldier;
  readonly square: Square;
  readonly life: number;
  /** Spells it may still cast. */
  readonly casts: number;
  /** Whether it has had its turn this round. */
  readonly acted: boolean;
  /** Whether it cannot move on its next turn. */
  readonly rooted: boolean;
  /** Whether a taunt weakens it, and shields it from another, until the end of its next turn. */
  readonly fuming: boolean;
}

/** A copy of a unit that one action may change, before anybody else sees it. */
export type Draft = { -readonly [Key in keyof Unit]: Unit[Key] };

export function draftOf({ id, side, soldier, square, life, casts, acted, rooted, fuming }: Unit): Draft {
  // Spelt out because the bots copy millions of units, and a spread is several times slower.
  return { id, side, soldier, square, life, casts, acted, rooted, fuming };
}

export function deploy(soldier: Soldier, id: number, side: Side, square: Square): Unit {
  const { maxLife: life, skill } = soldier;
  return { id, side, soldier, square, life, casts: skill.casts, acted: false, rooted: false, fuming: false };
}

export function unitAt(units: readonly Unit[], square: Square): Unit | undefined {
  return units.find((unit) => unit.square === square);
}
