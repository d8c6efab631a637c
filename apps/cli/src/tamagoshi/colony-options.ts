import { checkPetCount, checkVariant, SPECIES, type Species, type Variant } from "@recre/tamagoshi";
import { parseSpecies } from "@recre/tamagoshi/record";
import type { Context } from "../shared/context.js";
import { checkArguments } from "../shared/fault.js";
import { randomSeed } from "../shared/options.js";
import { readJson } from "../shared/read-file.js";

/** The flags that `play` and `simulate` share, as they were typed. */
export interface ColonyOptions {
  readonly pets?: string;
  readonly needs?: string;
  readonly lifetime?: string;
  readonly species?: boolean;
  readonly speciesFile?: string;
  readonly seed?: number;
}

export interface ColonyRequest extends Variant {
  readonly pets: number | undefined;
  readonly seed: number;
}

/** Anything but digits is no number here, and the library then says what it accepts. */
export function numberIn(text: string): number {
  return /^\d+$/.test(text) ? Number(text) : Number.NaN;
}

function speciesOf(
  context: Context,
  { species, speciesFile }: ColonyOptions,
): readonly Species[] | undefined {
  const builtIn = species ? SPECIES : undefined;
  return speciesFile === undefined
    ? builtIn
    : [...(builtIn ?? []), ...parseSpecies(readJson(context, speciesFile))];
}

/** Checks the flags against the library's limits. A bad flag is wrong usage; a bad species file is not. */
export function readColonyOptions(context: Context, options: ColonyOptions): ColonyRequest {
  const { pets, needs, lifetime, seed = randomSeed() } = options;
  const species = speciesOf(context, options);
  return checkArguments(() => {
    const variant = checkVariant({
      needs: needs?.split(",").map((need) => need.trim()),
      lifetime: lifetime === undefined ? undefined : numberIn(lifetime),
      species,
    });
    return { ...variant, seed, pets: pets === undefined ? undefined : checkPetCount(numberIn(pets)) };
  });
}
