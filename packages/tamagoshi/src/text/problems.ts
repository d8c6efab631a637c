import type { Problem } from "../errors.js";
import { problemInEnglish } from "./problems-en.js";
import { problemInFrench } from "./problems-fr.js";

/** The languages that the library speaks. */
export type Language = "fr" | "en";

// Apart from the rest of the text, so that a program that only needs errors does not load the speeches.
export function describeProblem(problem: Problem, language: Language): string {
  return language === "fr" ? problemInFrench(problem) : problemInEnglish(problem);
}
