import { type BowlingText, textIn } from "@recre/bowling/text";
import { useLanguage } from "../shared/use-language.js";

/** The library's words in the current language. */
export function useText(): BowlingText {
  return textIn(useLanguage());
}
