import { dayOf, type Setup } from "@recre/tamagoshi";
import { defineWording, type Language } from "../shared/language.js";

/** The words that name a game and say where it stands, in lists and on its screens. */
export const terms = defineWording(
  {
    daily: "Daily colony",
    turn: (turn: number, last: number) => `Turn ${turn} of ${last}`,
    score: (score: number) => `Score ${score}`,
  },
  {
    daily: "Colonie du jour",
    turn: (turn, last) => `Tour ${turn} sur ${last}`,
    score: (score) => `Score ${score}`,
  },
);

const MOST_NAMES = 6;

/** The day of a daily colony, written out; `null` for any other colony. */
export function writtenDayOf(setup: Setup, language: Language): string | null {
  const day = dayOf(setup);
  return day && new Date(day).toLocaleDateString(language, { dateStyle: "long", timeZone: "UTC" });
}

/** What a colony is called in lists: its day, or its first few pets. */
export function titleOf(setup: Setup, language: Language): string {
  const day = writtenDayOf(setup, language);
  if (day) return `${terms[language].daily} · ${day}`;
  return setup.names.slice(0, MOST_NAMES).join(", ") + (setup.names.length > MOST_NAMES ? "…" : "");
}
