import { defineWording } from "../../shared/language.js";
import { counter } from "../count.js";

const en = counter("en");
const fr = counter("fr");

/** The words of the import. */
export const wording = defineWording(
  {
    title: "Bring in your scores",
    drop: "Drop a file here, or choose one",
    formats: "Text, CSV or xlsx",
    paste: "Or paste games, one a line",
    pasteHint:
      "Marks or pin counts, with a name in front if you like. Cells copied from a spreadsheet work too.",
    preview: "Preview",
    nothingYet: "The games and any bad rows will show here. Nothing is saved until you say so.",
    layouts: "A row can hold a whole game, a column for each frame or ball, or just a name and totals.",
    reading: "Reading…",
    saving: "Saving…",
    cancel: "Cancel",
    found: (count: number) => `${en(count, "game", "games")} found.`,
    known: (count: number) => `${en(count, "is", "are")} already in your history.`,
    badRows: (count: number) => en(count, "bad row", "bad rows"),
    line: (line: number) => `Line ${line}`,
    more: (count: number) => `… and ${count.toLocaleString("en")} more.`,
    import: (count: number) => `Import ${en(count, "game", "games")}`,
    imported: (count: number) => `${en(count, "game", "games")} imported.`,
    seeHistory: "See the history",
    seeStats: "See the statistics",
  },
  {
    title: "Importez vos scores",
    drop: "Déposez un fichier ici, ou choisissez-en un",
    formats: "Texte, CSV ou xlsx",
    paste: "Ou collez des parties, une par ligne",
    pasteHint:
      "Marques ou nombres de quilles, précédés d'un nom si vous voulez. Les cellules copiées d'un tableur conviennent aussi.",
    preview: "Aperçu",
    nothingYet:
      "Les parties et les lignes en erreur s'afficheront ici. Rien n'est enregistré sans votre accord.",
    layouts:
      "Une ligne peut contenir une partie entière, une colonne par tour ou par boule, ou juste un nom et des totaux.",
    reading: "Lecture…",
    saving: "Enregistrement…",
    cancel: "Annuler",
    found: (count) => `${fr(count, "partie trouvée", "parties trouvées")}.`,
    known: (count) => `${fr(count, "est", "sont")} déjà dans votre historique.`,
    badRows: (count) => fr(count, "ligne en erreur", "lignes en erreur"),
    line: (line) => `Ligne ${line}`,
    more: (count) => `… et ${fr(count, "autre", "autres")}.`,
    import: (count) => `Importer ${fr(count, "partie", "parties")}`,
    imported: (count) => `${fr(count, "partie importée", "parties importées")}.`,
    seeHistory: "Voir l'historique",
    seeStats: "Voir les statistiques",
  },
);
