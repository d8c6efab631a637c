import type { Content, Reach, Spell } from "./content.js";
import type { Unit } from "./unit.js";

/** Something that a unit can aim at another. Listing actions and checking one both go through here. */
export type Deed = "attack" | "taunt" | Spell;

export type TargetFault = "target-is-friend" | "target-is-enemy" | "not-wounded" | "already-fuming";

export function deedsOf(unit: Unit): Deed[] {
  return unit.casts > 0 ? [...unit.soldier.spells, "attack", "taunt"] : ["attack", "taunt"];
}

export function heals(deed: Deed): boolean {
  return typeof deed !== "string" && deed.heal > 0;
}

export function reachOf(content: Content, { soldier }: Unit, deed: Deed): Reach {
  if (deed === "attack") return soldier.weapon.reach;
  if (deed === "taunt") return { min: 1, max: content.tauntReach };
  return { min: heals(deed) ? 0 : 1, max: soldier.people.spellReach };
}

/** Why the deed cannot be aimed at this target from any distance, or null if it can. */
export function targetFault(actor: Unit, deed: Deed, target: Unit): TargetFault | null {
  if (heals(deed)) {
    if (target.side !== actor.side) return "target-is-enemy";
    return target.life < target.soldier.maxLife ? null : "not-wounded";
  }
  if (target.side === actor.side) return "target-is-friend";
  return deed === "taunt" && target.fuming ? "already-fuming" : null;
}
