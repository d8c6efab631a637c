import { DEFAULT_HANDICAP } from "@recre/bowling/stats";
import { defineWording } from "../../shared/language.js";
import { counter } from "../count.js";

const en = counter("en");
const fr = counter("fr");
const { percent, basis } = DEFAULT_HANDICAP;

/** The words of the statistics. */
export const wording = defineWording(
  {
    counting: "Counting the pins…",
    empty: "Statistics begin with your first finished game.",
    unreadable: (count: number) =>
      `${en(count, "saved game", "saved games")} could not be read: kept, but not counted.`,
    guessedDates: "Some imported dates could be read two ways: their day and month were guessed.",
    formula: `${percent}% of ${basis}`,
    highGame: "High game",
    firstBall: "First ball",
    scores: "Scores over time",
    needsGames: "The curve starts with a second game.",
    eachGame: "Each dot is a game.",
    eachRun: (games: number) => `Each dot is the average of about ${games} games.`,
    game: (number: number) => `Game ${number.toLocaleString("en")}`,
    rates: "Strikes and spares",
    opens: "Open frames",
    cleanGames: "Clean games",
    singlePins: "Single pins made",
    splits: "Splits made",
    percent: (value: number) => `${Math.round(value)}%`,
    outOf: (count: number, chances: number) =>
      `${count.toLocaleString("en")} of ${chances.toLocaleString("en")}`,
    ratesOverTime: "Rates over time",
    needsDays: "Score games ball by ball on two different days to see these rates change.",
    needsPins:
      "Enter first balls with the Pins key during a match to see which pins you leave, and how often you pick them up.",
    left: (count: number) => en(count, "time", "times"),
    made: (rate: string) => `${rate} made`,
    sideBySide: "Side by side",
  },
  {
    counting: "On compte les quilles…",
    empty: "Les statistiques commencent à votre première partie terminée.",
    unreadable: (count) =>
      `${fr(count, "partie illisible est conservée, mais n'est pas comptée", "parties illisibles sont conservées, mais ne sont pas comptées")}.`,
    guessedDates:
      "Certaines dates importées se lisaient de deux façons : leur jour et leur mois sont supposés.",
    formula: `${percent} % de ${basis}`,
    highGame: "Record",
    firstBall: "1re boule",
    scores: "Évolution des scores",
    needsGames: "La courbe commence à la deuxième partie.",
    eachGame: "Chaque point est une partie.",
    eachRun: (games) => `Chaque point est la moyenne d'environ ${games} parties.`,
    game: (number) => `Partie ${number.toLocaleString("fr")}`,
    rates: "Strikes et spares",
    opens: "Tours ouverts",
    cleanGames: "Parties sans trou",
    singlePins: "Quilles seules réussies",
    splits: "Splits réussis",
    percent: (value) => `${Math.round(value)} %`,
    outOf: (count, chances) => `${count.toLocaleString("fr")} sur ${chances.toLocaleString("fr")}`,
    ratesOverTime: "Évolution des taux",
    needsDays: "Notez des parties boule par boule sur deux jours différents pour voir ces taux évoluer.",
    needsPins:
      "Saisissez vos premières boules avec la touche Quilles pour savoir lesquelles vous laissez, et combien de fois vous les abattez ensuite.",
    left: (count) => fr(count, "fois", "fois"),
    made: (rate) => `réussi à ${rate}`,
    sideBySide: "Comparaison",
  },
);
