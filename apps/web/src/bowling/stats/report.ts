import { type PlayerStatistics, statistics, statisticsOverTime, trend } from "@recre/bowling/stats";
import { readGames } from "../stored-games.js";

/** As many points as a chart on a phone can tell apart. */
const MOST_POINTS = 40;

/** The strike and spare rates of a day or month, from 0 to 100. */
interface PeriodRates {
  readonly period: string;
  readonly strikes: number;
  readonly spares: number | null;
}

/** A player's figures with what their charts need. It holds no game, so it leaves a worker quickly. */
export interface PlayerReport extends Omit<PlayerStatistics, "history"> {
  /** The scores in order, averaged in runs when there are many. */
  readonly scores: readonly number[];
  readonly firstDate: string | null;
  readonly lastDate: string | null;
  readonly hasGuessedDates: boolean;
  readonly periods: readonly PeriodRates[];
}

/** The statistics of all that is stored. */
export interface Report {
  /** Those who bowled most come first. */
  readonly players: readonly PlayerReport[];
  readonly unreadable: number;
}

function ratesOverTime(player: PlayerStatistics): PeriodRates[] {
  const days = new Set(player.history.map(({ date }) => date)).size;
  return statisticsOverTime(player, days > MOST_POINTS ? "month" : "day").flatMap(
    ({ period, strikes, spares }) =>
      period && strikes.percent !== null ? { period, strikes: strikes.percent, spares: spares.percent } : [],
  );
}

function reportOn(player: PlayerStatistics): PlayerReport {
  const { history, ...figures } = player;
  return {
    ...figures,
    scores: trend(player, MOST_POINTS),
    firstDate: history[0]?.date ?? null,
    lastDate: history.at(-1)?.date ?? null,
    hasGuessedDates: history.some(({ isDateGuessed }) => isDateGuessed),
    periods: ratesOverTime(player),
  };
}

/** Works the statistics out from stored records. */
export function buildReport(records: readonly unknown[], progress: (fraction: number) => void): Report {
  const { games, unreadable } = readGames(records, progress);
  const players = statistics(games).sort((one, other) => other.games - one.games);
  return { players: players.map(reportOn), unreadable };
}
