export type { BallStatistics, Leave, Rate } from "./ball-tally.js";
export { DEFAULT_HANDICAP, type HandicapFormula, handicapFor } from "./handicap.js";
export { type Byline, type ScoredGame, scoredGame, type TotalOnly } from "./scored-game.js";
export {
  type PeriodStatistics,
  type PlayerStatistics,
  type SeriesTotal,
  type Summary,
  seriesTotals,
  statistics,
  statisticsOverTime,
  trend,
} from "./statistics.js";
