import type { ArmyText } from "./army-text.js";
import { en } from "./en.js";
import { fr } from "./fr.js";
import type { Language } from "./language.js";

export type { ArmyText, Exchange, RuleSection } from "./army-text.js";
export type { Language } from "./language.js";

/** All the game's wording in one language. */
export function textIn(language: Language): ArmyText {
  return language === "fr" ? fr : en;
}
