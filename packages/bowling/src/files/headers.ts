import { wordsOf } from "./words.js";

/** The headers of each single column, without spaces or accents, from the surest to the least sure. */
const NAMED = {
  player:
    "bowler player joueur joueuse bowlername playername nomdujoueur nomjoueur fullname nomcomplet nomprenom prenomnom nometprenom " +
    "name bowlers players joueurs pseudo nickname username user participant athlete member membre licencie quilleur " +
    "person who initials bowlerid playerid userid idjoueur",
  firstName: "firstname prenom givenname",
  lastName: "lastname surname nom familyname nomdefamille",
  team: "team equipe teamname nomequipe nomdelequipe club",
  date: "date gamedate dateplayed datedelapartie datetime playedon playedat timestamp day jour",
  rules: "rules regles scoring comptage",
  game: "notation marks marques rolls throws lancers balls boules frames tours scoresheet scorecard feuille sequence gamestring line ligne game partie jeu",
  leaves: "pinsleft quillesrestantes",
  total:
    "scratch scratchscore scorescratch score gamescore finalscore scorefinal totalscore scoretotal gametotal total scores " +
    "final points pts result resultat totalpins totalquilles pinfall pins quilles",
  handicap: "handicap hdcp hcp hdp",
  bonus: "bonus bonus1 bonusball bonusball1 extra extra1 extraball fillball bonus2 bonusball2 extra2",
  frameNumber: "frame framenumber framenum frameid carreau",
  gameCount: "games gms gamesplayed parties lignes nbparties nblignes nombredeparties nombredelignes",
  average: "average avg moyenne moy",
};

export type NamedRole = keyof typeof NAMED;

export type BallDetail = "count" | "leave" | "split" | "bowler";

/** What a column holds, going by its header. */
export type Role =
  | { kind: "named"; name: NamedRole; rank: number }
  | { kind: "ball"; frame: number; ball: number; detail: BallDetail }
  | { kind: "frame" | "frame-score" | "roll" | "series" | "number"; number: number };

const NAMED_ROLES: readonly NamedRole[] = [
  "player",
  "firstName",
  "lastName",
  "team",
  "date",
  "rules",
  "game",
  "leaves",
  "total",
  "handicap",
  "bonus",
  "frameNumber",
  "gameCount",
  "average",
];

const BY_NAME = new Map<string, Role>(
  NAMED_ROLES.flatMap((name) =>
    NAMED[name].split(" ").map((header, rank) => [header, { kind: "named", name, rank }]),
  ),
);

const FRAME = "(?:f|fr|frm|frame|t|tour|carreau)";
const BALL = "(?:b|ball|r|roll|t|throw|try|s|shot|bowl|attempt|l|lancer|lance|boule|tir|essai)";
const GAME = "(?:g|gm|game|p|partie|l|ligne|jeu|manche|match|score|score game|score partie)";

const BALL_HEADER = new RegExp(`^(?:${FRAME} )?(\\d\\d?) (?:${BALL} )?0?([123abc])(?: ${BALL})?(?: (.+))?$`);

const NUMBERED = [
  ["frame", new RegExp(`^${FRAME} (\\d+)$|^(\\d+) ${FRAME}$`)],
  ["frame-score", new RegExp(`^${FRAME} (\\d+) (?:score|total)$`)],
  ["series", new RegExp(`^${GAME} (\\d+)(?: score)?$|^(\\d+) ${GAME}$`)],
  ["roll", new RegExp(`^${BALL} (\\d+)$`)],
  ["number", /^(\d+)$/],
] as const;

const DETAILS: readonly [BallDetail, RegExp][] = [
  ["count", /^(|count|score)$/],
  ["leave", /^(pins|pins ?left|left|leave|standing|quilles|quilles ?restantes|reste)$/],
  ["split", /^(is ?)?split$/],
  ["bowler", /^(bowler|player|joueur)$/],
];

/** The role of a column, or null if its header means nothing to us. */
export function roleOf(header: string): Role | null {
  // What is in brackets only comments: "Score (max 300)".
  const words = wordsOf(header.slice(0, 200).replace(/(?<=\S.*)\(.*\)/, ""));
  const named = BY_NAME.get(words.replaceAll(" ", ""));
  if (named) return named;

  const [, frame, ball, rest = ""] = BALL_HEADER.exec(words) ?? [];
  const detail = DETAILS.find(([, pattern]) => pattern.test(rest))?.[0];
  if (ball && detail)
    return { kind: "ball", frame: Number(frame), ball: Number(ball) || "abc".indexOf(ball) + 1, detail };

  for (const [kind, pattern] of NUMBERED) {
    const match = pattern.exec(words);
    if (match) return { kind, number: Number(match[1] ?? match[2]) };
  }
  return null;
}
