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

/** The measures that give each temper, calmest first. */
export function temperBands({ kind, min, thresholds: [middle, top], max }: Measure): [Reach, Reach, Reach] {
  const low = { min, max: middle - 1 };
  const average = { min: middle, max: top - 1 };
  const high = { min: top, max };
  return kind === "height" ? [high, average, low] : [low, average, high];
}

export function isWithin({ min, max }: Reach, value: number): boolean {
  return value >= min && value <= max;
}

/** Composes a soldier from its parts. */
export function enlist(
  content: Content,
  { name, people, weapon, skill, measure }: Pick<Soldier, "name" | "people" | "weapon" | "skill" | "measure">,
): Soldier {
  const temper = 1 + temperBands(people.measure).findIndex((band) => isWithin(band, measure));
  if (temper === 0 || !Number.isInteger(measure)) {
    const { kind, min, max } = people.measure;
    throw new ArmyError({ code: "bad-measure", kind, min, max });
  }
  return {
    name,
    people,
    weapon,
    skill,
    measure,
    temper,
    maxLife: people.life + skill.life,
    move: people.move + skill.move,
    spells: skill.spells.map((id) => entryOf(content.spells, id, "unknown-spell")),
  };
}
