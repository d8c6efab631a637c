export { type BowlingRecord, fromRecord, toRecord } from "./record.js";
export { gamesOf, historyOf, type Saved, type SavedImport, type SavedMatch, toImports } from "./saved.js";
