import type { Game } from "@recre/tamagoshi";
import { type Review, review } from "@recre/tamagoshi/review";
import { textIn } from "@recre/tamagoshi/text";
import type { Context } from "../shared/context.js";
import { paint } from "../shared/terminal/paint.js";
import { printable } from "../shared/terminal/printable.js";
import { withProgress } from "../shared/terminal/progress.js";
import { drawHeading, titleOf } from "./board.js";
import { faceOf } from "./faces.js";
import { drawReview } from "./review-screen.js";
import { wordingOf } from "./wording.js";

/** Gives the report, then the review of a finished game. A script gets the review only if it asks. */
export async function showResult(
  context: Context,
  game: Game,
  withReview: boolean = !context.json,
): Promise<void> {
  const reviewed = async (): Promise<Review | undefined> =>
    game.isOver && withReview
      ? withProgress(context, wordingOf(context).reviewing, (onProgress) => review(game, { onProgress }))
      : undefined;
  // The seed would give away the levels of a game that is still on.
  const document = { ...game.report, seed: game.isOver ? game.setup.seed : undefined };
  context.result({ ...document, review: context.json ? await reviewed() : undefined }, () =>
    drawReport(context, game),
  );
  const shown = context.json ? undefined : await reviewed();
  if (shown) context.print(`\n${drawReview(context, game, shown)}`);
}

function drawReport(context: Context, game: Game): string {
  const words = wordingOf(context);
  const { finished, score, pets } = game.report;
  const faces = game.knowledge.pets.map(faceOf);
  return [
    drawHeading(finished ? words.report : words.unfinished),
    ...pets.map((pet, index) => `   ${faces[index]} ${printable(textIn(context.language).fate(pet))}`),
    "",
    words.difficulty(titleOf(context, game)) +
      (finished ? paint.dim(` · ${words.seed(game.setup.seed)}`) : ""),
    paint.bold(words.score(score, finished)),
  ].join("\n");
}
