export { type BowlingRecord, fromRecord, toRecord } from "./record.js";
export { gamesOf, type Saved, type SavedImport, type SavedMatch, toImports } from "./saved.js";
