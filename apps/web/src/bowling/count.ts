import type { Language } from "../shared/language.js";

/** For one language, a function that writes a number with its noun: "1 game", "5,000 games", "0 partie". */
export function counter(language: Language): (count: number, one: string, many: string) => string {
  const plurals = new Intl.PluralRules(language);
  return (count, one, many) =>
    `${count.toLocaleString(language)} ${plurals.select(count) === "one" ? one : many}`;
}
