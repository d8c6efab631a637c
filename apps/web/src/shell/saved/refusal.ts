import { WordedError } from "../../shared/errors.js";
import { localize } from "../../shared/language.js";
import { wording } from "./wording.js";

/** The error for a file that is neither a saved game nor a backup that can be restored. */
export function refusal(problem: keyof typeof wording.en.problems): WordedError {
  return new WordedError(localize((language) => wording[language].problems[problem]));
}
