import type { Review } from "@recre/tamagoshi/review";

/** The size of a chart, and the edges of the area in which levels are drawn. */
export const FRAME = { width: 300, height: 150, left: 26, right: 286, top: 12, bottom: 124 };

const MOST_TICKS = 10;

/** The scales that all of a colony's charts share, so that they can be compared. */
export interface Plot {
  /** Where a turn starts; the turn after the last is the end of the game. */
  readonly x: (turn: number) => number;
  /** Where a level is; an overdrawn one rests on zero. */
  readonly y: (level: number) => number;
  readonly turnTicks: readonly number[];
  readonly levelTicks: readonly number[];
  /** Whether the turns are far enough apart to mark each. */
  readonly roomy: boolean;
}

function multiples(step: number, upTo: number): number[] {
  return Array.from({ length: Math.floor(upTo / step) }, (_, index) => (index + 1) * step);
}

/** The scales that fit every level and turn of a review. */
export function plotOf({ pets, turns }: Review): Plot {
  const { left, right, top, bottom } = FRAME;
  const lastTurn = turns.length;
  const highest = Math.max(...pets.flatMap(({ gauges }) => gauges.map(({ levels }) => Math.max(...levels))));
  const step = Math.ceil(lastTurn / MOST_TICKS);
  return {
    x: (turn) => left + ((turn - 1) / lastTurn) * (right - left),
    y: (level) => bottom - (Math.max(0, level) / (highest + 1)) * (bottom - top),
    turnTicks: multiples(step, lastTurn + 1 - step),
    levelTicks: [0, ...multiples(2, highest + 1)],
    roomy: step <= 2,
  };
}
