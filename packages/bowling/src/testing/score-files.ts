import { readScoreFile } from "../files/index.js";
import type { ReadOptions, ScoreFile } from "../files/result.js";

/** Scores 160. */
export const MARKS = "X 6/ 8- -3 X X 45 -/ 9/ X7/";
export const COUNTS = "10,6,4,8,0,0,3,10,10,4,5,0,10,9,1,10,7,3";
export const BOXES = "10,,6,4,8,0,0,3,10,,10,,4,5,0,10,9,1,10,7,3";
export const FRAMES = MARKS.replaceAll(" ", ",");

export const numbered = (count: number, title: (number: number) => string) =>
  Array.from({ length: count }, (_, index) => title(index + 1)).join(",");

export const ballTitles = (title: (frame: number, ball: number) => string) =>
  numbered(10, (frame) => numbered(frame < 10 ? 2 : 3, (ball) => title(frame, ball)));

/** A line for each game, then one for each problem. */
export function digest({ games, problems }: ScoreFile) {
  return [
    ...games.map(({ player, score, isComplete }) => `${player} ${score}${isComplete ? "" : "…"}`),
    ...problems.map(({ line, problem }) => `line ${line} ${problem.code}`),
  ];
}

export const read = (content: string | Uint8Array, options?: ReadOptions) =>
  digest(readScoreFile(content, options));
