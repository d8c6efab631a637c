import type { Wording } from "./en.js";

const count = (amount: number, noun: string): string => `${amount} ${noun}${amount < 2 ? "" : "s"}`;

export const fr: Wording = {
  labelled: (label: string, text: string): string => `${label} : ${text}`,
  percent: (figure: string): string => `${figure} %`,
  bot: (level: string): string => `Robot ${level.toLowerCase()}`,

  whichOpponent: "Qui affrontez-vous ?",
  secondPlayer: "Un ami, au même clavier",
  whichPeople: "Quel peuple menez-vous ?",
  whichArmy: "Avec quelle armée ?",
  readyMade: "L'armée toute prête",
  recruit: (budget: number): string => `Recruter la mienne (${count(budget, "point")})`,
  randomArmy: "Une armée tirée au sort",
  nextRecruit: (points: number): string => `Qui enrôler ? Il reste ${count(points, "point")}`,
  whichWeapon: "Avec quelle arme ?",
  dismiss: "Renvoyer la dernière recrue",
  armyComplete: "Votre armée est au complet.",
  toBattle: "Au combat !",
  rosterColumns: ["", "Unité", "Arme", "Points"],

  round: (round: number): string => `Manche ${round}`,
  march: "la marche",
  mistComes: (round: number): string => `La brume avance : manche ${round}`,
  mistEverywhere: "La brume recouvre tout",
  nextMist: "Brume à venir",
  soon: "Bientôt",
  acted: "A joué",
  life: (life: number, most: number): string => `${life}/${most} PV`,
  threatenedBy: "Menaces",
  canHit: "À portée d'ici",
  against: " contre ",
  wonIn: (victory: string, rounds: number): string => `${victory} (${count(rounds, "manche")})`,

  chooseUnit: (people: string): string => `${people}, quelle unité ? Son numéro, ou flèches et Entrée`,
  chooseSquare: (name: string): string => `Où va ${name} ? Flèches, puis Entrée.`,
  aimTip: "Ou tapez le numéro d'un ennemi.",
  destinationKey: "accessible",
  vantageKey: "cible à portée",
  chooseDeed: (name: string): string => `Que fait ${name} ?`,
  confirm: "Voici exactement ce qui arrivera. ↑↓ pour choisir · Entrée pour valider",
  hinted: "Indice : le robot difficile jouerait ceci.",
  outOfReach: (name: string): string => `Hors de portée pour ${name} ce tour-ci.`,
  threatsShown: "! signale les cases que l'ennemi pourrait frapper à son prochain tour.",
  undone: "Action annulée.",
  goOn: "Appuyez sur Entrée pour continuer",
  pageKeys: (page: number, pages: number): string =>
    `${page}/${pages} · Entrée suite · ← page précédente · Échap fermer`,
  shortcuts: "Échap retour · i indice · m menaces · u annuler · j journal · ? aide · q quitter",
  victory: "Vous avez gagné ! Entrée pour quitter",
  defeat: "Vous avez perdu. Entrée pour quitter, ou u pour annuler votre dernière action",
  over: "La bataille est terminée. Entrée pour quitter",

  boardTitle: "Le plateau",
  unitKey: [
    "Camp et numéro, puis arme. Triangle creux (△ ▽) : l'unité a joué.",
    "Compétence et PV, puis # si elle est immobile, * si elle est en colère.",
  ],
  threatKey: "case menacée",
  controlsTitle: "À vous",
  controls:
    "Choisissez une unité, une case, puis une action. Vous voyez le résultat exact avant de valider, et pouvez annuler. La touche ? donne toutes les règles.",
  keysTitle: "Touches",
  keys: [
    { example: "← ↑ → ↓", meaning: "déplacent le curseur et décrivent la case" },
    { example: "1 2 3…", meaning: "désignent votre unité, puis l'ennemi à viser" },
    { example: "Tab", meaning: "unité suivante, ou prochaine case d'où frapper" },
    { example: "d4 Entrée", meaning: "désigne cette case" },
    { example: "auto Entrée", meaning: "ce que jouerait le robot facile" },
  ],
  notationTitle: "Saisir une action",
  whichAction: (side: string, squares: string): string =>
    `${side}, votre action ? Unités prêtes : ${squares}`,
  answers: [
    { example: "? d2-d4 x d5", meaning: "montre ce que ferait cette action" },
    { example: "auto", meaning: "laisse le robot facile jouer ce tour" },
  ],
  otherAnswers: "Et aussi : indice, menaces, annuler, aide, quitter.",

  standingsColumns: ["Armée : contre le robot", "Victoires", "Défaites"],
  battles: "Batailles",
  simulated: (games: number, seed: number): string => `${count(games, "bataille")}, graine ${seed}`,
  simulationColumns: ["Victoires", "Taux", "Marge (95 %)"],
  firstPlayer: "Premier joueur",
  stronger: (name: string): string => `Le robot ${name} est le plus fort.`,
  tooClose: "Il faudrait plus de batailles pour les départager.",
  lengths: (mean: string, most: number): string =>
    `Manches par bataille : ${mean} en moyenne, ${most} au plus.`,
  forfeited: (name: string, games: number, first: number): string =>
    `${name} a perdu ${count(games, "bataille")} par forfait. À la bataille ${first} :`,
  tooSlow: "Un robot trop lent une fois perd aussi les batailles restantes.",
};
