import type { Rules } from "@recre/bowling";
import type { ScoredGame } from "@recre/bowling/stats";
import { textIn } from "@recre/bowling/text";
import { defineWording, type Language, localeFor, localize } from "../shared/language.js";

const wording = defineWording({ guessed: "day and month guessed" }, { guessed: "jour et mois supposés" });

const DAYS = localize(
  (language) => new Intl.DateTimeFormat(localeFor(language), { dateStyle: "medium", timeZone: "UTC" }),
);
const MONTHS = localize(
  (language) =>
    new Intl.DateTimeFormat(localeFor(language), { month: "short", year: "numeric", timeZone: "UTC" }),
);

/** A day (`2026-03-25`) or a month (`2026-03`) in words, the same in every time zone. */
export function formatPeriod(period: string, language: Language): string {
  return (period.length > "2026-03".length ? DAYS : MONTHS)[language].format(new Date(period));
}

/** The name of a scoring system, unless it is the one that goes without saying. */
export function describeRules(rules: Rules, language: Language): string[] {
  return rules === "traditional" ? [] : [textIn(language).rules[rules].name];
}

/** What to say beside a game's score: its date, and whatever sets it apart from an ordinary game. */
export function describeGame(scored: ScoredGame, language: Language): string[] {
  const { date, isDateGuessed, rules, isComplete, game } = scored;
  const text = textIn(language);
  const remarks = [
    date && formatPeriod(date, language) + (isDateGuessed ? ` (${wording[language].guessed})` : ""),
    ...describeRules(rules, language),
    !isComplete && text.terms.unfinished,
    !game && text.terms.totalOnly,
  ];
  return remarks.filter((remark) => typeof remark === "string");
}
