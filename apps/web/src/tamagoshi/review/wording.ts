import { defineWording } from "../../shared/language.js";

const decimal = (value: number, locale: string): string =>
  value.toLocaleString(locale, { minimumFractionDigits: 1, maximumFractionDigits: 1 });

/** The words of the review. */
export const wording = defineWording(
  {
    title: "The coach's review",
    working: "Going over every turn…",
    flawless: "No move cost you anything worth mentioning. Well played!",
    total: (cost: number, exact: boolean) =>
      `Luck aside, your moves cost ${exact ? "" : "an estimated "}${decimal(cost, "en")} points in all. These cost the most.`,
    turn: (turn: number) => `Turn ${turn}`,
    cost: (cost: number, exact: boolean) => `−${decimal(cost, "en")} points${exact ? "" : " (estimate)"}`,
    played: "You chose to",
    better: "It was better to",
    levels: "The hidden levels",
    chart: (name: string, levels: string) => `${name}'s levels, turn by turn. ${levels}`,
    maximum: (maximum: number) => `max ${maximum}`,
    end: "end",
    complaining: "complains",
    served: "care accepted",
    costly: "costly move",
    needed: "the better choice",
  },
  {
    title: "L'analyse du coach",
    working: "Analyse de chaque tour…",
    flawless: "Aucun de vos choix ne vous a vraiment coûté. Bien joué !",
    total: (cost, exact) =>
      `Chance mise à part, vos choix ont coûté ${decimal(cost, "fr")} point${cost < 2 ? "" : "s"} en tout${exact ? "" : " (estimation)"}. Voici ce qui a pesé le plus.`,
    turn: (turn) => `Tour ${turn}`,
    cost: (cost, exact) =>
      `−${decimal(cost, "fr")} point${cost < 2 ? "" : "s"}${exact ? "" : " (estimation)"}`,
    played: "Vous avez choisi de",
    better: "Il valait mieux",
    levels: "Les niveaux cachés",
    chart: (name, levels) => `Niveaux de ${name}, tour par tour. ${levels}`,
    maximum: (maximum) => `max. ${maximum}`,
    end: "fin",
    complaining: "se plaint",
    served: "soin accepté",
    costly: "choix coûteux",
    needed: "le meilleur choix",
  },
);
