import { isCoded } from "../fault.js";
import type { Language } from "../language.js";
import { printable } from "../terminal/printable.js";

export interface Choice<T> {
  readonly value: T;
  readonly label: string;
  readonly hint?: string;
}

/** Something to ask the player. The user's text in it must already be `printable`. */
export interface Question<T> {
  readonly message: string;
  /** Reads a trimmed answer, or throws a coded error that explains it. It changes nothing. */
  parse(answer: string): T;
  /** On a terminal, a menu of answers to pick from instead of typing one. */
  readonly choices?: readonly Choice<string>[];
  /** What an empty answer stands for. In a menu, the choice that the cursor starts on. */
  readonly suggestion?: string;
  /** On a terminal, a greyed reminder of what may be typed. */
  readonly placeholder?: string;
}

export type Reading<T> = { readonly value: T } | { readonly refusal: string };

export function readAnswer<T>(question: Question<T>, answer: string, language: Language): Reading<T> {
  try {
    return { value: question.parse(answer.trim() || (question.suggestion ?? "")) };
  } catch (error) {
    if (isCoded(error)) return { refusal: printable(error.messageIn(language)) };
    throw error;
  }
}
