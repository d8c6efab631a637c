import { type ArmyText, textIn } from "@recre/army/text";
import { useLanguage } from "../shared/use-language.js";

/** The library's wording in the current language. */
export function useText(): ArmyText {
  return textIn(useLanguage());
}
