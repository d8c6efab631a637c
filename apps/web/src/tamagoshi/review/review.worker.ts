import { fromRecord, type GameRecord } from "@recre/tamagoshi/record";
import { type Review, review } from "@recre/tamagoshi/review";
import { serve } from "../../shared/worker/serve.js";

serve<GameRecord, Review>((record, progress) =>
  review(fromRecord(record).game, { onProgress: (done, total) => progress(done / total) }),
);
