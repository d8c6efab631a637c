import { type ArmyText, textIn } from "@recre/army/text";
import type { Context } from "../../shared/context.js";
import { en, type Wording } from "./en.js";
import { fr } from "./fr.js";

/** All the wording of one language: the game's, from its library, and that of these screens. */
export interface Voice {
  readonly text: ArmyText;
  readonly words: Wording;
}

export function voiceOf(context: Context): Voice {
  return { text: textIn(context.language), words: context.pick({ en, fr }) };
}
