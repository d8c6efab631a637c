import { BowlingError, problemOf } from "../errors.js";
import { Game } from "../rules/game.js";
import { Match, type Move } from "../rules/match.js";
import { checkedName } from "../rules/player.js";
import type { Rules } from "../rules/scoring.js";
import { scoredGame } from "../stats/scored-game.js";
import type { Saved, SavedImport, SavedMatch } from "./saved.js";
import { checkEnvelope, FORMAT, importSchema, isImport, matchSchema, VERSION, validated } from "./schema.js";

/** The saved form of a match or of an imported game: plain JSON. */
export interface BowlingRecord {
  /** Tells it from other files. */
  readonly format: "recre/bowling";
  /** The version of this format. */
  readonly version: 1;
  /** Chosen by the app. */
  readonly id: string;
  /** An ISO instant. */
  readonly startedAt: string;
  /** The scoring system. */
  readonly rules: Rules;
  /** A match's series, if it has one. */
  readonly series?: string;
  /** A match's players, in playing order. */
  readonly players?: readonly { readonly name: string; readonly handicap?: number }[];
  /** What is known of an imported game, in place of `players`. */
  readonly imported?: {
    readonly player?: string;
    readonly date?: string;
    readonly dateGuessed?: boolean;
    readonly total?: number;
  };
  /** The balls and corrections, in order. */
  readonly moves: readonly Move[];
}

/** The record of a match or of an imported game. */
export function toRecord(saved: Saved): BowlingRecord {
  const head = { format: FORMAT, version: VERSION, id: saved.id, startedAt: saved.startedAt } as const;
  if ("match" in saved) {
    const { match, series } = saved;
    const players = match.players.map(({ name, handicap }) => (handicap ? { name, handicap } : { name }));
    return { ...head, rules: match.rules, ...(series && { series }), players, moves: match.moves };
  }
  const { player, date, isDateGuessed, rules, score, game } = saved.imported;
  const imported = {
    ...(player && { player }),
    ...(date && { date }),
    ...(isDateGuessed && { dateGuessed: true }),
    ...(!game && { total: score }),
  };
  return { ...head, rules, imported, moves: game?.rolls ?? [] };
}

/** Validates a record and replays its moves through the rules. Throws a `record-…` error if it is not sound. */
export function fromRecord(json: unknown): Saved {
  checkEnvelope(json);
  return isImport(json) ? importFrom(json) : matchFrom(json);
}

function matchFrom(json: unknown): SavedMatch {
  const { id, startedAt, rules, series, players, moves } = validated(matchSchema, json);
  const start = legal(null, () => Match.start(players, rules));
  const match = moves.reduce(
    (before: Match, move, index) => legal(index + 1, () => before.play(move)),
    start,
  );
  return { id, startedAt, ...(series && { series }), match };
}

function importFrom(json: unknown): SavedImport {
  const { id, startedAt, rules, imported, moves } = validated(importSchema, json);
  const { player, date, dateGuessed, total } = imported;
  if (total !== undefined && moves.length > 0) {
    throw new BowlingError({ code: "record-malformed", field: "imported.total" });
  }
  const game = moves.reduce(
    (before: Game, roll, index) => legal(index + 1, () => before.roll(roll)),
    Game.start(rules),
  );
  return legal(null, () => {
    const byline = {
      player: player === undefined ? null : checkedName(player),
      date,
      isDateGuessed: dateGuessed,
    };
    return { id, startedAt, imported: scoredGame(total === undefined ? game : { total, rules }, byline) };
  });
}

function legal<Result>(move: number | null, attempt: () => Result): Result {
  try {
    return attempt();
  } catch (error) {
    throw new BowlingError({ code: "record-illegal", move, cause: problemOf(error) });
  }
}
