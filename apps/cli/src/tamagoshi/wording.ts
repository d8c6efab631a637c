import type { Context } from "../shared/context.js";
import { english, type Wording } from "./en.js";
import { french } from "./fr.js";

/** The words of the screens. Those of the game itself come from the library. */
export function wordingOf(context: Context): Wording {
  return context.pick({ en: english, fr: french });
}

export function decimal(context: Context, value: number, digits: number): string {
  return value.toFixed(digits).replace(".", context.pick({ en: ".", fr: "," }));
}
