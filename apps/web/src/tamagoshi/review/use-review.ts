import { type GameRecord, type SavedGame, toRecord } from "@recre/tamagoshi/record";
import type { Review } from "@recre/tamagoshi/review";
import { useMemo } from "react";
import { defineTask } from "../../shared/worker/task.js";
import { type TaskState, useTask } from "../../shared/worker/use-task.js";

const reviewer = defineTask<GameRecord, Review>(
  () => new Worker(new URL("./review.worker.ts", import.meta.url), { type: "module" }),
);

/** A finished game's review, worked out in a worker. */
export function useReview(saved: SavedGame): TaskState<Review> {
  const record = useMemo(() => toRecord(saved), [saved]);
  return useTask(reviewer, record);
}
