import type { Language } from "../errors.js";
import { english } from "./en.js";
import { french } from "./fr.js";
import type { BowlingText } from "./text.js";

/** The wording of bowling in French or English. */
export function textIn(language: Language): BowlingText {
  return language === "fr" ? french : english;
}
