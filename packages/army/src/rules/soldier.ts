import { ArmyError } from "../errors.js";
import type { Content, Measure, People, Reach, Skill, Spell, Weapon } from "./content.js";
import { entryOf } from "./recruiting.js";

/** Who a unit is: a people, a weapon and a skill, and all that follows from them. It never changes. */
export interface Soldier {
  readonly name: string;
  readonly people: People;
  readonly weapon: Weapon;
  readonly skill: Skill;
  /** Its height or weight, as `people.measure.kind` says. */
  readonly measure: number;
  /** From 1 to 3: how far a taunt draws it, and how much weapon damage it then loses. */
  readonly temper: number;
  readonly maxLife: number;
  /** Movement points a turn. */
  readonly move: number;
  /** The spells it knows. */
  readonly spells: readonly Spell[];
}

/** The heights and weights that a taunt can get wrong. */
export const MEASURABLE = { min: 2, max: 9999 };

export function temperOf({ kind, thresholds }: Measure, value: number): number {
  const passed = thresholds.filter((threshold) => value >= threshold).length;
  return kind === "height" ? 3 - passed : 1 + passed;
}

export function isWithin({ min, max }: Reach, value: number): boolean {
  return value >= min && value <= max;
}

/** Composes a soldier from its parts. */
export function enlist(
  content: Content,
  { name, people, weapon, skill, measure }: Pick<Soldier, "name" | "people" | "weapon" | "skill" | "measure">,
): Soldier {
  if (!isWithin(MEASURABLE, measure))
    throw new ArmyError({ code: "bad-measure", kind: people.measure.kind, ...MEASURABLE });
  return {
    name,
    people,
    weapon,
    skill,
    measure,
    temper: temperOf(people.measure, measure),
    maxLife: people.life + skill.life,
    move: people.move + skill.move,
    spells: skill.spells.map((id) => entryOf(content.spells, id, "unknown-spell")),
  };
}
