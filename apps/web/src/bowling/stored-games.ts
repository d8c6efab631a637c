import { fromRecord, historyOf } from "@recre/bowling/record";
import type { ScoredGame } from "@recre/bowling/stats";
import { attempt } from "./attempt.js";

/** The games that stored records hold. */
interface StoredGames {
  /** Oldest first, without the games in which no ball was rolled. */
  readonly games: readonly ScoredGame[];
  /** How many records could not be read. */
  readonly unreadable: number;
}

/** Replays records. It takes a while when there are thousands, so it belongs in a worker. */
export function readGames(records: readonly unknown[], progress: (fraction: number) => void): StoredGames {
  const readable = records.flatMap((record, index) => {
    progress(index / records.length);
    return attempt(() => fromRecord(record)) ?? [];
  });
  return { games: historyOf(readable), unreadable: records.length - readable.length };
}
