import { type Language, type Localized, localize } from "./language.js";

/** A failure of the app itself, which can be shown in either language like the packages' errors. */
export class WordedError extends Error {
  readonly #wording: Localized<string>;

  constructor(wording: Localized<string>) {
    super(wording.en);
    this.#wording = wording;
  }

  /** The message in the given language. */
  messageIn(language: Language): string {
    return this.#wording[language];
  }
}

/** What to tell the player about anything thrown. */
export function explain(error: unknown): Localized<string> {
  if (error instanceof Error && "messageIn" in error && typeof error.messageIn === "function") {
    const messageIn = error.messageIn.bind(error);
    return localize((language) => String(messageIn(language)));
  }
  const cause = error instanceof Error ? error.message : String(error);
  return { en: `Something went wrong: ${cause}`, fr: `Une erreur est survenue : ${cause}` };
}
