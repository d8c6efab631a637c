import { TamagoshiError } from "@recre/tamagoshi";
import { type BestScore, bestScores, fromRecord, type SavedGame } from "@recre/tamagoshi/record";

/** The best scores among stored records. An unreadable one has no score; it is reported when opened. */
export function bestOf(records: readonly unknown[], progress: (fraction: number) => void): BestScore[] {
  const games = records.flatMap((record, index): SavedGame[] => {
    progress(index / records.length);
    try {
      return [fromRecord(record)];
    } catch (error) {
      if (error instanceof TamagoshiError) return [];
      throw error;
    }
  });
  return bestScores(games);
}
