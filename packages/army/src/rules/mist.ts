import type { Content } from "./content.js";
import { ringOf, SQUARES, type Square } from "./square.js";

/** One advance of the mist. */
export interface MistAdvance {
  /** The round in which it comes. */
  readonly round: number;
  /** The squares that it newly covers. */
  readonly squares: readonly Square[];
}

/** The first round in which mist covers this square. */
export function mistRoundOf({ mist }: Content, square: Square): number {
  return mist.rounds[ringOf(square)] ?? Number.POSITIVE_INFINITY;
}

/** The first advance after this round, or null once the mist covers everything. */
export function mistAfter(content: Content, current: number): MistAdvance | null {
  const round = content.mist.rounds.find((comes) => comes > current);
  if (round === undefined) return null;
  return { round, squares: SQUARES.filter((square) => mistRoundOf(content, square) === round) };
}
