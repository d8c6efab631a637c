import { DEFAULT_HANDICAP } from "@recre/bowling/stats";
import { defineWording } from "../../shared/language.js";

const { percent, basis } = DEFAULT_HANDICAP;

/** The words of the front page. */
export const wording = defineWording(
  {
    newMatch: "New match",
    player: (position: number) => `Player ${position}`,
    handicapOf: (name: string) => `Handicap of ${name}`,
    remove: (name: string) => `Remove ${name}`,
    moveUp: (name: string) => `Move ${name} up`,
    add: "Add a player",
    regulars: "Names used before",
    start: "Start the match",
    handicaps: "Handicaps",
    handicapsHint: `Points added to each score. Suggested: ${percent}% of the gap between the player's average and ${basis}.`,
    inProgress: "Matches in progress",
    recent: "Latest games",
    how: "How it works",
    steps: [
      "After each ball, tap how many pins fell, or show which still stand.",
      "Tap any frame to see where its points come from, or to correct it.",
      "Every ball is saved on this device, and finished games feed your statistics.",
    ],
  },
  {
    newMatch: "Nouvelle partie",
    player: (position) => `Joueur ${position}`,
    handicapOf: (name) => `Handicap de ${name}`,
    remove: (name) => `Retirer ${name}`,
    moveUp: (name) => `Faire jouer ${name} plus tôt`,
    add: "Ajouter un joueur",
    regulars: "Noms déjà utilisés",
    start: "Commencer la partie",
    handicaps: "Handicaps",
    handicapsHint: `Points ajoutés à chaque score. Suggestion : ${percent} % de l'écart entre la moyenne et ${basis}.`,
    inProgress: "Parties en cours",
    recent: "Dernières parties",
    how: "Comment ça marche",
    steps: [
      "Après chaque boule, indiquez combien de quilles sont tombées, ou lesquelles restent debout.",
      "Touchez un tour pour voir d'où viennent ses points, ou pour le corriger.",
      "Chaque boule est enregistrée sur cet appareil, et les parties terminées nourrissent vos statistiques.",
    ],
  },
);
