/** The languages that the app speaks. */
export type Language = "fr" | "en";

/** One value for each language. */
export type Localized<T> = Readonly<Record<Language, T>>;

/** Pairs English wording with its French, which must have the same shape to compile. */
export function defineWording<T>(en: T, fr: NoInfer<T>): Localized<T> {
  return { en, fr };
}

/** Works a value out in both languages. */
export function localize<T>(inLanguage: (language: Language) => T): Localized<T> {
  return { en: inLanguage("en"), fr: inLanguage("fr") };
}

/** The first of the browser's languages that the app speaks, or English. */
export function pickLanguage(tags: readonly string[]): Language {
  const spoken = tags.find((tag) => /^(fr|en)(-|$)/i.test(tag));
  return spoken?.toLowerCase().startsWith("fr") ? "fr" : "en";
}

/** The language as written in the browser's region, if it has one for that language. */
export function localeFor(language: Language): string {
  const locale = globalThis.navigator?.languages.find(
    (tag) => /^[a-z]+-[A-Z]{2}$/.test(tag) && tag.startsWith(`${language}-`),
  );
  return locale ?? language;
}

/** An instant as a short local date and time. */
export function formatInstant(instant: string, language: Language): string {
  return new Date(instant).toLocaleString(localeFor(language), { dateStyle: "medium", timeStyle: "short" });
}
