import { checkVariant, LIMITS, SPECIES, type Variant } from "@recre/tamagoshi";
import { isObject } from "../../shared/json.js";

/** What the player chooses for a new colony, and finds again next time. */
export interface Options {
  readonly pets: number;
  readonly fun: boolean;
  readonly species: boolean;
}

const USUAL_PETS = 4;

/** Valid options from whatever was stored. */
export function readOptions(stored: unknown): Options {
  const { pets, fun, species } = isObject(stored) ? stored : {};
  const { min, max } = LIMITS.pets;
  const counted = typeof pets === "number" && Number.isInteger(pets) && pets >= min && pets <= max;
  return { pets: counted ? pets : USUAL_PETS, fun: fun !== false, species: species === true };
}

/** The rules that these options ask for. */
export function variantOf({ fun, species }: Options): Variant {
  return checkVariant({ needs: fun ? undefined : ["energy"], species: species ? SPECIES : undefined });
}
