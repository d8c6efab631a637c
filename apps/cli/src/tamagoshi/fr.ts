import type { Wording } from "./en.js";

export const french: Wording = {
  askCount: "Combien de tamagoshis ? De trois à six, c'est l'idéal.",
  askName: (number) => `Comment s'appelle le tamagoshi ${number} ?`,
  notStarted: "Aucune partie n'a commencé.",
  daily: (day) => `colonie du jour (${day})`,
  rules: (lifetime, withFun) =>
    `Faites-les tenir jusqu'au bout du tour ${lifetime}. À chaque tour, vous avez un seul repas${withFun ? " et un seul jeu" : ""} à offrir. ` +
    "Leurs niveaux sont cachés : un tamagoshi se plaint bien avant de tomber, alors repérez qui réclame depuis le plus longtemps.",
  speciesAre: "Chacun est en secret de l'une de ces espèces, avec ses pertes par tour :",
  howToAnswer: "Répondez par un nom, un numéro, - pour personne, ou ? pour un conseil.",
  answerForms: "un numéro ou un nom, - pour personne, ? pour un conseil",

  turn: (turn, lifetime) => `Tour ${turn} sur ${lifetime}`,
  turnLabel: "tour",
  complaints: { energy: "faim", fun: "ennui" },
  legend: "   · tout va bien   ! plainte   + soin accepté   x soin refusé",
  quote: (speech) => `« ${speech} »`,
  leftAt: (age) => `KO au tour ${age}`,
  alreadyChosen: (name) => `Choix déjà fait pour le repas de ce tour : ${name}`,
  quietTurn: "Le tour passe.",
  coach: "Coach :",

  report: "Bilan",
  unfinished: "Partie en cours",
  difficulty: (difficulty) => `Difficulté : ${difficulty}`,
  seed: (seed) => `graine ${seed}`,
  score: (score, finished) => `${finished ? "Score" : "Score provisoire"} : ${score} %`,
  points: (score) => `Score ${score} %`,

  review: "Analyse",
  reviewing: "Analyse de la partie",
  levelsLegend: "Les niveaux cachés au début de chaque tour (+ soin accepté, x soin refusé).",
  costRow: "Coût",
  flawless: "Aucun de vos choix ne vous a vraiment coûté. Bien joué !",
  totalCost: (points) => `Hasard mis à part, vos choix ont coûté ${points} pt. Les plus coûteux :`,
  costlyTurn: (turn, points, exact) => `Tour ${turn} : ${points} pt${exact ? "" : " (estimation)"}`,
  played: (move) => `Votre choix : ${move}.`,
  better: (move) => `Mieux valait ${move}.`,

  bestColumns: { difficulty: "Tamagoshi", score: "Record", date: "Date", games: "Parties" },

  series: (difficulty, games, seed) =>
    `${difficulty} · ${games} partie${games === 1 ? "" : "s"} · graine ${seed}`,
  rankingColumns: { policy: "Stratégie", score: "Score moyen", margin: "Marge à 95 %" },
  policies: {
    nobody: "ne s'occupe de personne",
    random: "choisit au hasard",
    coach: "écoute et se souvient",
    lowest: "voit tout, sert le plus bas",
    optimal: "voit tout, joue au mieux",
  },
  yourPolicy: "la vôtre",

  solving: "Positions explorées :",
  bestMove: (move) => `Meilleur coup : ${move} (indices à partir de 0)`,
  expectedAges: (sum) => `Espérance de la somme des âges finaux : ${sum}`,
  expectedScore: (score) => `Score espéré : ${score} %`,
};
