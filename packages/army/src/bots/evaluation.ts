import type { Battle } from "../rules/battle.js";
import { distance, type Side } from "../rules/square.js";
import type { Unit } from "../rules/unit.js";

/** More than any army is worth. */
export const VICTORY = 1_000_000;

const LOSS_A_SQUARE_OUT_OF_REACH = 0.12;

/** 10 for a warrior and 13 for a mage or a rider, of which 40% stays until its last point of life goes. */
export function worthOf({ soldier, life }: Unit): number {
  return (4 + 3 * soldier.skill.cost) * (0.4 + (0.6 * life) / soldier.maxLife);
}

function squaresOutOfReach(unit: Unit, units: readonly Unit[]): number {
  let nearest = Number.POSITIVE_INFINITY;
  for (const other of units) {
    if (other.side !== unit.side) nearest = Math.min(nearest, distance(unit.square, other.square));
  }
  return Math.max(0, nearest - unit.soldier.weapon.reach.max);
}

/** What this side's army is worth, less the enemy's. */
export function evaluate({ units, winner }: Battle, side: Side): number {
  if (winner !== null) return winner === side ? VICTORY : -VICTORY;
  let balance = 0;
  for (const unit of units) {
    const worth = worthOf(unit) - LOSS_A_SQUARE_OUT_OF_REACH * squaresOutOfReach(unit, units);
    balance += unit.side === side ? worth : -worth;
  }
  return balance;
}
