import { defineWording } from "../../shared/language.js";

/** What the saved games and shared link pages say. */
export const wording = defineWording(
  {
    title: "Saved games",
    lead: "Every move is kept in your satchel.",
    filter: "Game",
    all: "All",
    army: "Battles",
    count: (count: number) => `${count.toLocaleString("en")} ${count === 1 ? "game" : "games"}`,
    empty: "Nothing here yet. A game is saved as soon as it starts.",
    choose: "Choose a game",
    deleteAll: "Delete these games",
    deleteTitle: (games: string) => `Delete ${games}?`,
    deleteWarning: "They cannot be brought back, unless you have a backup.",
    delete: "Delete",
    toFiles: "Files and backup",
    files: "Open a file",
    open: "Drop or choose a file",
    openHint: "A saved game, from here or from the command line, or a backup to restore.",
    backup: "Backup",
    backupHelp: "Games live only in this browser. Keep them all in one file, or take them to another device.",
    backUp: "Back up everything",
    reading: "Reading the file…",
    restored: (added: number, known: number) =>
      `Backup restored. Games added: ${added.toLocaleString("en")}. Already here: ${known.toLocaleString("en")}.`,
    refused: (count: number) => `Games that could not be read: ${count}. They remain in the file.`,
    position: (position: number) => `Game ${position}:`,
    copied: "You already had another version of this game. Both are kept.",
    sharedTitle: "Shared game",
    opening: "Opening the game…",
    problems: {
      tooLarge: "This file is too large: the limit is 1 MiB for a saved game and 64 MiB for a backup.",
      notJson: "This file is not a saved game, or it has been cut short: it is not valid JSON.",
      unknownFormat: "This is not a game saved by Récré: its “format” field is missing or unknown.",
      laterBackup: "This backup comes from a later version of Récré. Update the app to restore it.",
      malformedBackup: "This backup is damaged: its “version” or “games” field is wrong.",
    },
  },
  {
    title: "Parties enregistrées",
    lead: "Chaque coup est rangé dans votre cartable.",
    filter: "Jeu",
    all: "Tout",
    army: "Batailles",
    count: (count: number) => `${count.toLocaleString("fr")} ${count < 2 ? "partie" : "parties"}`,
    empty: "Rien pour l'instant. Une partie est enregistrée dès qu'elle commence.",
    choose: "Choisir un jeu",
    deleteAll: "Supprimer ces parties",
    deleteTitle: (games: string) => `Supprimer ${games} ?`,
    deleteWarning: "Elles seront perdues, à moins que vous n'ayez une sauvegarde.",
    delete: "Supprimer",
    toFiles: "Fichiers et sauvegarde",
    files: "Ouvrir un fichier",
    open: "Déposer ou choisir un fichier",
    openHint: "Une partie enregistrée ici ou en ligne de commande, ou une sauvegarde à restaurer.",
    backup: "Sauvegarde",
    backupHelp:
      "Vos parties n'existent que dans ce navigateur. Gardez-les toutes dans un fichier, ou emportez-les sur un autre appareil.",
    backUp: "Tout sauvegarder",
    reading: "Lecture du fichier…",
    restored: (added: number, known: number) =>
      `Sauvegarde restaurée. Parties ajoutées : ${added.toLocaleString("fr")}. Déjà présentes : ${known.toLocaleString("fr")}.`,
    refused: (count: number) => `Parties illisibles : ${count}. Elles restent dans le fichier.`,
    position: (position: number) => `Partie ${position} :`,
    copied: "Vous aviez déjà une autre version de cette partie. Les deux sont conservées.",
    sharedTitle: "Partie reçue",
    opening: "Ouverture de la partie…",
    problems: {
      tooLarge:
        "Ce fichier est trop gros : la limite est de 1 Mio pour une partie et de 64 Mio pour une sauvegarde.",
      notJson:
        "Ce fichier n'est pas une partie enregistrée, ou il est tronqué : ce n'est pas du JSON valide.",
      unknownFormat:
        "Ce n'est pas une partie enregistrée par Récré : son champ « format » est absent ou inconnu.",
      laterBackup:
        "Cette sauvegarde vient d'une version plus récente de Récré. Mettez l'application à jour pour la restaurer.",
      malformedBackup: "Cette sauvegarde est abîmée : son champ « version » ou « games » est incorrect.",
    },
  },
);
