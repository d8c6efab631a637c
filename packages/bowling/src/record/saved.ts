import type { Match } from "../rules/match.js";
import { type ScoredGame, scoredGame } from "../stats/scored-game.js";

/** A match kept ball by ball, finished or not. */
export interface SavedMatch {
  /** Chosen by the app. */
  readonly id: string;
  /** An ISO instant, given by the app. */
  readonly startedAt: string;
  /** An id that the matches of one series share. */
  readonly series?: string;
  /** The match as it stands. Its `history` gives the steps of a replay. */
  readonly match: Match;
}

/** One game that came from a score file. */
export interface SavedImport {
  /** Follows from the game: see `toImports`. */
  readonly id: string;
  /** The ISO instant of the import. The day it was bowled is the game's own `date`. */
  readonly startedAt: string;
  /** The game. */
  readonly imported: ScoredGame;
}

/** What a record holds. Tell the two apart with `"match" in saved`. */
export type Saved = SavedMatch | SavedImport;

/** The games of a record. A match is dated by its start, in local time. */
export function gamesOf(saved: Saved): ScoredGame[] {
  if ("imported" in saved) return [saved.imported];
  const start = new Date(saved.startedAt);
  const date = new Date(start.getTime() - start.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
  return saved.match.players.map(({ name, game }) => scoredGame(game, { player: name, date }));
}

/** Every game begun in these records, oldest first. A finished game counts even if its match was left early. */
export function historyOf(records: readonly Saved[]): ScoredGame[] {
  return records
    .toSorted((one, other) => Date.parse(one.startedAt) - Date.parse(other.startedAt))
    .flatMap(gamesOf)
    .filter(({ game }) => game?.balls.length !== 0);
}

/**
 * The games of one file, ready to store. An id depends only on the game and on how many equal games came
 * before it, so the same file gives the same ids again, while two equal games in it get different ones.
 */
export function toImports(games: readonly ScoredGame[], startedAt: string): SavedImport[] {
  const seen = new Map<string, number>();
  return games.map(({ player, date, isDateGuessed, rules, score, isComplete, game }) => {
    const print = fingerprint(JSON.stringify([player, date, rules, game?.rolls ?? score]));
    const occurrence = (seen.get(print) ?? 0) + 1;
    seen.set(print, occurrence);
    const imported = { player, date, isDateGuessed, rules, score, isComplete, game };
    return { id: `import-${print}-${occurrence}`, startedAt, imported };
  });
}

/** 64-bit FNV-1a over code points. Stored ids depend on it, so it can never change. */
function fingerprint(text: string): string {
  let hash = 0xcbf29ce484222325n;
  for (const character of text) {
    hash = BigInt.asUintN(64, (hash ^ BigInt(Number(character.codePointAt(0)))) * 0x100000001b3n);
  }
  return hash.toString(16).padStart(16, "0");
}
