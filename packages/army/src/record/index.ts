export { fromRecord, type GameRecord, type SavedGame, toRecord } from "./record.js";
export { type LevelResults, resultsByLevel } from "./results.js";
