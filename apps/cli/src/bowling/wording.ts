import type { HandicapFormula } from "@recre/bowling/stats";
import type { Context } from "../shared/context.js";

const en = {
  at: (place: string, message: string): string => (place ? `${place}: ${message}` : message),
  line: (line: number): string => `line ${line}`,
  lineTitle: "Line",
  guessed: "day and month guessed",
  reading: "Reading",
  moreProblems: (count: number): string => `And ${count} more. --json lists them all.`,
  typeGames: "Type a game a line (Ada: X 7/ 9-), then Ctrl-D (on Windows, Ctrl-Z and Enter).",
  unfinished: (best: number): string => `Unfinished. Best score still possible: ${best}.`,
  whoPlays: "Who is playing? Separate the names with commas.",
  defaultPlayer: "Player 1",
  answers: [
    "7, X, /, -      the pins knocked down, a strike, a spare, a miss",
    "F, (8)          a foul, a split",
    "left 7 10       the pins still standing",
    "undo            take back the last answer",
    "fix Ada 3 7/    replace a player's frame",
    "explain         where the points come from",
    "Ctrl-C          leave, and resume later",
  ].join("\n"),
  placeholder: (count: number, mark: string): string => `0-${count}, ${mark}, F, undo, ?`,
  standing: (count: number, pins: readonly number[] | null): string =>
    pins ? `standing: ${pins.join("-")}` : `${count} standing`,
  best: (score: number): string => `best possible ${score}`,
  undone: "Taken back.",
  corrected: (name: string, frame: number): string => `${name}: frame ${frame} corrected`,
  confirmEnd: "That was the last ball. Press Enter to finish, or undo or fix.",
  noMatches: "No game is saved yet. Play one (recre bowling play), or name a file.",
  leftOut: (count: number): string => `Unfinished games left out: ${count}.`,
  handicapFormula: ({ basis, percent }: HandicapFormula): string => `Handicap: ${percent}% of ${basis}.`,
  exported: (count: number, path: string): string => `Games written to ${path}: ${count}.`,
};

const fr: typeof en = {
  at: (place, message) => (place ? `${place} : ${message}` : message),
  line: (line) => `ligne ${line}`,
  lineTitle: "Ligne",
  guessed: "jour et mois supposés",
  reading: "Lecture",
  moreProblems: (count) => `Et ${count} de plus. --json les donne tous.`,
  typeGames: "Tapez une partie par ligne (Ada : X 7/ 9-), puis Ctrl-D (sous Windows, Ctrl-Z et Entrée).",
  unfinished: (best) => `Partie inachevée. Meilleur score encore possible : ${best}.`,
  whoPlays: "Qui joue ? Séparez les noms par des virgules.",
  defaultPlayer: "Joueur 1",
  answers: [
    "7, X, /, -          les quilles abattues, un strike, un spare, un raté",
    "F, (8)              une faute, un split",
    "reste 7 10          les quilles encore debout",
    "annuler             revient sur la dernière réponse",
    "corriger Ada 3 7/   remplace un tour d'un joueur",
    "expliquer           d'où viennent les points",
    "Ctrl-C              quitte, pour reprendre plus tard",
  ].join("\n"),
  placeholder: (count, mark) => `0-${count}, ${mark}, F, annuler, ?`,
  standing: (count, pins) => (pins ? `debout : ${pins.join("-")}` : `${count} debout`),
  best: (score) => `maximum possible ${score}`,
  undone: "C'est annulé.",
  corrected: (name, frame) => `${name} : tour ${frame} corrigé`,
  confirmEnd: "C'était la dernière boule. Entrée pour terminer, sinon annuler ou corriger.",
  noMatches: "Aucune partie n'est enregistrée. Jouez-en une (recre bowling play), ou indiquez un fichier.",
  leftOut: (count) => `Parties inachevées laissées de côté : ${count}.`,
  handicapFormula: ({ basis, percent }) => `Handicap : ${percent} % de ${basis}.`,
  exported: (count, path) => `Parties écrites dans ${path} : ${count}.`,
};

/** What the command line says about bowling, beyond the library's own wording. */
export function wording(context: Context): typeof en {
  return context.pick({ en, fr });
}
