import { formatGame } from "@recre/bowling";
import type { ListedGame } from "./sources.js";

const UNKNOWN_TOTALS: readonly null[] = Array.from({ length: 10 }, () => null);

/** A game as `score` and `play` give it under `--json`. */
export function gameJson({
  player,
  line,
  sheet,
  date,
  isDateGuessed,
  rules,
  score,
  isComplete,
  game,
}: ListedGame): object {
  return {
    player,
    line: line ?? null,
    ...(sheet && { sheet }),
    date,
    ...(isDateGuessed && { dateGuessed: true }),
    rules,
    score,
    complete: isComplete,
    maxScore: game?.maxScore ?? score,
    runningTotals: game?.runningTotals ?? UNKNOWN_TOTALS,
    notation: game && formatGame(game),
  };
}
