import type { FileNote } from "../files/result.js";
import type { Ball } from "../rules/ball.js";
import type { FrameKind } from "../rules/frame.js";
import type { Match, Turn } from "../rules/match.js";
import type { FramePoints } from "../rules/points.js";
import type { Rules } from "../rules/scoring.js";
import { excerpt } from "./excerpt.js";
import { problemsInFrench } from "./problems-fr.js";
import { type BowlingText, sumOf } from "./text.js";

const REASONS: Record<FrameKind, string> = {
  strike: "strike : 10, plus les deux boules suivantes",
  spare: "spare : 10, plus la boule suivante",
  open: "tour ouvert : les quilles abattues",
  unfinished: "tour inachevé",
};

const CURRENT_FRAME_REASONS: Record<FrameKind, string> = {
  ...REASONS,
  strike: "strike : toujours 30",
  spare: "spare : 10, plus la première boule du tour",
};

export const french: BowlingText = {
  terms: {
    player: "Joueur",
    unnamed: "Sans nom",
    frame: "Tour",
    score: "Score",
    maxScore: "Maximum possible",
    total: "Total",
    unfinished: "Inachevée",
    totalOnly: "Total seul",
    foul: "Faute",
    split: "Split",
    games: "Parties",
    pinfall: "Quilles",
    average: "Moyenne",
    highGame: "Record",
    handicap: "Handicap",
    strikes: "Strikes",
    spares: "Spares",
    opens: "Ouverts",
    firstBallAverage: "1re boule",
    cleanGames: "Sans trou",
    singlePins: "Quille seule",
    splits: "Splits",
    leaves: "Restes les plus fréquents",
    trend: "Tendance",
  },
  rules: {
    traditional: {
      name: "Traditionnel",
      description: "Un strike ajoute les deux boules suivantes, un spare la suivante.",
    },
    "current-frame": {
      name: "Tour par tour",
      description: "Un strike vaut 30, un spare 10 plus sa première boule.",
    },
    "no-tap": { name: "No-tap", description: "Neuf quilles à la première boule valent un strike." },
  },
  frameKinds: { strike: "Strike", spare: "Spare", open: "Tour ouvert", unfinished: "Inachevé" },
  problem: problemsInFrench,

  note(note: FileNote): string {
    switch (note.code) {
      case "dates-guessed":
        return `Rien ne distingue le jour du mois : les dates ont été lues ${note.order === "day-first" ? "jour" : "mois"} en premier, selon vos réglages régionaux.`;
      case "dates-unread":
        return `Dates illisibles : ${note.count}, par exemple « ${excerpt(note.example)} ». Ces parties sont gardées sans date.`;
      case "leaves-ignored":
        return `Boules dont les quilles restantes contredisent le nombre abattu : ${note.count}. C'est ce nombre qui est retenu.`;
    }
  },

  ball({ kind, pins, isSplit, standing }: Ball): string {
    if (kind !== "count") return { strike: "Strike !", spare: "Spare !", foul: "Faute" }[kind];
    const count = pins === 0 ? "Raté" : `${pins} ${pins === 1 ? "quille" : "quilles"}`;
    return isSplit ? `${count}, split ${standing?.join("-") ?? ""}`.trimEnd() : count;
  },

  turn: ({ player, frame, ball }: Turn): string => `${player.name}, tour ${frame}, boule ${ball}`,

  result({ leaders, players }: Match): string {
    const names = new Intl.ListFormat("fr").format(leaders.map(({ name }) => name));
    const verb = leaders.length > 1 ? "sont à égalité" : players.length > 1 ? "l'emporte" : "termine";
    return `${names} ${verb} avec un total de ${leaders[0]?.total}.`;
  },

  explain: (points: FramePoints, rules: Rules): string =>
    `${sumOf(points)} (${(rules === "current-frame" ? CURRENT_FRAME_REASONS : REASONS)[points.kind]})`,
};
