import { defineWording } from "../../shared/language.js";

/** The words of the report. */
export const wording = defineWording(
  {
    title: "School report",
    score: (score: number) => `Score: ${score} out of 100`,
    remarks: {
      perfect: "Flawless. Top of the class!",
      excellent: "Excellent work, keep it up!",
      good: "Good work. A caring keeper.",
      fair: "Promising. Can do better!",
      poor: "Must listen more in class.",
      crowded: "Brave work in a crowded class.",
    },
    again: "Play again",
    change: "Another colony",
  },
  {
    title: "Bulletin",
    score: (score) => `Score : ${score} sur 100`,
    remarks: {
      perfect: "Sans faute. Félicitations !",
      excellent: "Excellent travail, continuez !",
      good: "Bon travail, du sérieux.",
      fair: "Encourageant. Peut mieux faire !",
      poor: "Doit écouter davantage en classe.",
      crowded: "Du courage, dans une classe surchargée.",
    },
    again: "Rejouer",
    change: "Autre colonie",
  },
);
