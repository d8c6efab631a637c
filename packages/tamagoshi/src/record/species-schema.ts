import * as v from "valibot";
import type { Species } from "../rules/species.js";

export const speciesSchema: v.GenericSchema<Species[]> = v.array(
  v.object({
    name: v.object({ en: v.string(), fr: v.string() }),
    loss: v.object({ energy: v.number(), fun: v.number() }),
  }),
);
