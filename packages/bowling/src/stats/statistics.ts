import type { Match } from "../rules/match.js";
import type { Rules } from "../rules/scoring.js";
import { type BallStatistics, BallTally } from "./ball-tally.js";
import { DEFAULT_HANDICAP, type HandicapFormula, handicapFor } from "./handicap.js";
import type { ScoredGame } from "./scored-game.js";

/** The figures of some finished games. */
export interface Summary extends BallStatistics {
  /** How many games. */
  readonly games: number;
  /** The sum of their scores. */
  readonly pinfall: number;
  /** Pinfall over games, its fraction dropped. */
  readonly average: number;
  /** The best score. */
  readonly highGame: number;
}

/** The figures of one player under one scoring system. */
export interface PlayerStatistics extends Summary {
  /** The player, or null for the games that name nobody. */
  readonly player: string | null;
  /** The scoring system of all these games. */
  readonly rules: Rules;
  /** The handicap that the average earns. */
  readonly handicap: number;
  /** The finished games: those without a date first, then by day, and within a day as they were given. */
  readonly history: readonly ScoredGame[];
}

/** The figures of one day or month. */
export interface PeriodStatistics extends Summary {
  /** `2026-03-25` or `2026-03`, or null for the games without a date. */
  readonly period: string | null;
}

/** One player's totals over several matches. */
export interface SeriesTotal {
  /** The player's name. */
  readonly player: string;
  /** The score of each finished game. */
  readonly scores: readonly number[];
  /** Their sum. */
  readonly pinfall: number;
  /** Their sum with the handicaps. */
  readonly total: number;
}

/** The figures of each player's finished games, in order of appearance. Scoring systems are never mixed. */
export function statistics(
  games: readonly ScoredGame[],
  formula: HandicapFormula = DEFAULT_HANDICAP,
): PlayerStatistics[] {
  const finished = games.filter((game) => game.isComplete);
  return groupsOf(finished, (game) => game.player)
    .flatMap((own) => groupsOf(own, (game) => game.rules))
    .map((history) => {
      const [{ player, rules }] = history;
      const summary = summarize(history.sort(byDate));
      return { player, rules, ...summary, handicap: handicapFor(summary.average, formula), history };
    });
}

/** A player's figures for each day or month in which they bowled, oldest first. */
export function statisticsOverTime({ history }: PlayerStatistics, unit: "day" | "month"): PeriodStatistics[] {
  const periodOf = ({ date }: ScoredGame): string | null =>
    unit === "day" ? date : (date?.slice(0, "2026-03".length) ?? null);
  return groupsOf(history, periodOf).map((games) => ({ period: periodOf(games[0]), ...summarize(games) }));
}

/** A player's scores in order, averaged in even runs so that there are at most `points` of them. */
export function trend({ history }: PlayerStatistics, points: number): number[] {
  const length = Math.min(points, history.length);
  const start = (run: number): number => Math.floor((run * history.length) / length);
  return Array.from({ length }, (_, run) => {
    const games = history.slice(start(run), start(run + 1));
    return sum(games.map((game) => game.score)) / games.length;
  });
}

/** Each player's totals over the finished matches of a series, best first. */
export function seriesTotals(matches: readonly Match[]): SeriesTotal[] {
  const players = matches.filter((match) => match.isComplete).flatMap((match) => match.players);
  return groupsOf(players, (player) => player.name)
    .map((entries) => {
      const scores = entries.map(({ game }) => game.score);
      const total = sum(entries.map((entry) => entry.total));
      return { player: entries[0].name, scores, pinfall: sum(scores), total };
    })
    .sort((one, other) => other.total - one.total);
}

function summarize(games: readonly ScoredGame[]): Summary {
  const tally = new BallTally();
  let pinfall = 0;
  let highGame = 0;
  for (const { score, game } of games) {
    pinfall += score;
    highGame = Math.max(highGame, score);
    if (game) tally.add(game);
  }
  const average = Math.floor(pinfall / games.length);
  return { games: games.length, pinfall, average, highGame, ...tally.statistics };
}

function groupsOf<Item>(items: readonly Item[], keyOf: (item: Item) => unknown): [Item, ...Item[]][] {
  const groups = new Map<unknown, [Item, ...Item[]]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return [...groups.values()];
}

function byDate(one: ScoredGame, other: ScoredGame): number {
  if (one.date === other.date) return 0;
  return (one.date ?? "") < (other.date ?? "") ? -1 : 1;
}

function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}
