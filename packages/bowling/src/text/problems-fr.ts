import type { Problem } from "../errors.js";
import { excerpt } from "./excerpt.js";

const quote = (text: string): string => `« ${excerpt(text)} »`;

export function problemsInFrench(problem: Problem): string {
  switch (problem.code) {
    case "invalid-count":
      return `Tour ${problem.frame} : ${quote(problem.count)} n'est pas un nombre de quilles. Écrivez un entier de 0 à 10.`;
    case "too-many-pins":
      return `Tour ${problem.frame} : impossible d'abattre ${problem.count} quilles, il n'y en a que ${problem.standing} debout. Écrivez ${problem.standing} au plus.`;
    case "invalid-pins":
      return `Tour ${problem.frame} : nommez une seule fois chaque quille restée debout, par son numéro de 1 à 10.`;
    case "pin-not-standing":
      return `Tour ${problem.frame} : la quille ${problem.pin} était déjà tombée, elle ne peut pas rester debout.`;
    case "too-many-standing":
      return `Tour ${problem.frame} : il ne peut pas rester ${problem.count} quilles, il n'y en avait que ${problem.standing} debout.`;
    case "impossible-split":
      return `Tour ${problem.frame} : seule une première boule de 2 à 8 quilles peut laisser un split. Écrivez le nombre seul.`;
    case "frame-over":
      return `Le tour ${problem.frame} a une boule de trop. Retirez-la, ou séparez-la de ce tour.`;
    case "frame-unfinished":
      return `Il manque une boule au tour ${problem.frame}. Écrivez le tour entier, avec - pour une boule ratée.`;
    case "frame-not-played":
      return `Le tour ${problem.frame} n'a pas été joué : il n'y a rien à corriger.`;
    case "game-over":
      return "La partie est terminée : aucune boule ne peut suivre le tour 10.";
    case "unknown-rules":
      return `${quote(problem.rules)} n'est pas un mode de comptage. Choisissez parmi : ${problem.known.join(", ")}.`;
    case "player-count":
      return `Une partie se joue de 1 à ${problem.max} joueurs, pas à ${problem.count}.`;
    case "blank-name":
      return "Un nom ne peut pas être vide.";
    case "name-too-long":
      return `Un nom compte au plus ${problem.max} caractères.`;
    case "duplicate-player":
      return `Deux joueurs s'appellent ${quote(problem.name)}. Donnez à chacun un nom différent.`;
    case "unknown-player":
      return `Aucun joueur ne s'appelle ${quote(problem.name)}.`;
    case "invalid-handicap":
      return `Un handicap est un entier de 0 à ${problem.max}.`;
    case "nothing-to-undo":
      return "Il n'y a rien à annuler.";
    case "not-started":
      return "Aucune partie n'a été démarrée.";
    case "unknown-mark":
      return `Tour ${problem.frame} : ${quote(problem.text)} n'est pas une marque. Écrivez X, /, -, F, un chiffre, ou (8) pour un split.`;
    case "wrong-mark":
      return `Tour ${problem.frame} : tout abattre à la deuxième boule est un spare. Écrivez ${problem.expected} et non ${problem.written}.`;
    case "spare-on-first-ball":
      return `Tour ${problem.frame} : une première boule ne peut pas être un spare. Écrivez X pour un strike, ou le nombre de quilles avant le /.`;
    case "ambiguous-ten":
      return `Tour ${problem.frame} : 10 peut être un strike, ou 1 puis une boule ratée. Écrivez X ou 1-.`;
    case "no-tap-nine":
      return `Tour ${problem.frame} : en no-tap, neuf quilles à la première boule valent un strike, sans deuxième boule. Écrivez X.`;
    case "not-one-ball":
      return `Tour ${problem.frame} : ${quote(problem.text)} ne désigne pas une boule. Écrivez un nombre de 0 à 10, X, /, - ou F.`;
    case "invalid-handicap-formula":
      return `Le handicap demande une base entière de 0 à ${problem.maxBasis} et un pourcentage entier de 0 à 100.`;
    case "file-empty":
      return "Le fichier est vide.";
    case "file-binary":
      return "Ce n'est pas un fichier de scores. Enregistrez-le en texte, CSV, TSV ou xlsx.";
    case "file-too-large":
      return `Un fichier de scores est limité à ${problem.maxMebibytes} Mio (une fois décompressé, pour un classeur). Découpez-le en plusieurs fichiers.`;
    case "line-too-long":
      return `Ce n'est pas un fichier de scores : une ligne dépasse ${problem.max} caractères.`;
    case "no-games":
      return "Aucune partie trouvée. Il faut une partie par ligne (Ada : X 7/ 9- …), ou un tableau dont l'en-tête nomme un score, une partie, des tours (Tour 1) ou des lancers (Tour 1 Lancer 1).";
    case "too-many-problems":
      return `La lecture s'arrête ici, après ${problem.max} lignes erronées.`;
    case "too-many-games":
      return `La lecture s'arrête ici, après ${problem.max} parties. Découpez le fichier en plusieurs.`;
    case "rows-not-games":
      return "Les lignes de ce tableau sont des tours ou des cumuls de parties, et n'ont pas été lues. Donnez à chaque partie sa ligne ou sa cellule.";
    case "unclosed-quote":
      return "Un guillemet est ouvert sans être refermé correctement.";
    case "missing-score":
      return "Cette ligne n'a ni lancers ni score.";
    case "invalid-total":
      return `${quote(problem.text)} n'est pas un score. Écrivez un entier de 0 à ${problem.max}.`;
    case "total-mismatch":
      return `Le total inscrit est ${problem.recorded}, mais le calcul donne ${problem.computed} : c'est ce score qui est retenu.`;
    case "cell-is-date":
      return `Tour ${problem.frame} : un tableur a changé cette cellule en date (${excerpt(problem.text)}). Mettez-la au format texte et saisissez-la de nouveau.`;
    case "record-other-format":
      return "Ce n'est pas une partie de bowling enregistrée.";
    case "record-later-version":
      return `Cette partie vient d'une version plus récente (format ${problem.version}). Faites la mise à jour pour l'ouvrir.`;
    case "record-malformed":
      return `La partie enregistrée est abîmée : le champ ${quote(problem.field)} est absent ou invalide.`;
    case "record-illegal":
      return `La partie enregistrée enfreint les règles ${problem.move === null ? "dès sa mise en place" : `au coup ${problem.move}`}. ${problemsInFrench(problem.cause)}`;
  }
}
