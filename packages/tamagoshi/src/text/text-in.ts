import { english } from "./en.js";
import { french } from "./fr.js";
import type { Language } from "./problems.js";
import type { Text } from "./text.js";

/** The wording of speech, events, advice, reports and problems in one language. */
export function textIn(language: Language): Text {
  return language === "fr" ? french : english;
}
