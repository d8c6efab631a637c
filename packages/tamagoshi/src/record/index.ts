export { type BestScore, bestScores } from "./best-scores.js";
export { fromRecord, type GameRecord, type SavedGame, toRecord } from "./record.js";
export { replay } from "./replay.js";
export { parseSpecies } from "./species.js";
