import type { Frame, FrameKind } from "./frame.js";

/** Where a frame's points come from. */
export interface FramePoints {
  /** The frame, from 1 to 10. */
  readonly frame: number;
  /** How the frame went. */
  readonly kind: FrameKind;
  /** The numbers to add: `[10, 7, 2]` for a strike followed by a 7 and a 2. */
  readonly terms: readonly number[];
  /** Their sum so far. */
  readonly points: number;
  /** How many bonus balls have yet to be rolled. */
  readonly pendingBalls: number;
  /** No later ball can change these points. */
  readonly isSettled: boolean;
}

/** The pins of one of a frame's bonus balls, counted from 0, or undefined if it is yet to be rolled. */
function bonusBall(frame: Frame, frames: readonly Frame[], nth: number): number | undefined {
  // Count on from the frame's own balls, through its extra balls and then the later frames.
  let index = frame.ownBalls + nth;
  for (let later: Frame | undefined = frame; later; later = frames[later.number]) {
    if (index < later.counts.length) return later.counts[index];
    index -= later.counts.length;
  }
  return undefined;
}

/** What a frame has earned so far: its pins and its bonus. */
export function pointsOf(frame: Frame, frames: readonly Frame[]): number {
  let points = frame.pins + frame.instantBonus;
  for (let nth = 0; nth < frame.bonusBalls; nth++) points += bonusBall(frame, frames, nth) ?? 0;
  return points;
}

export function explainFrame(frame: Frame, frames: readonly Frame[]): FramePoints {
  const isCleared = frame.kind === "strike" || frame.kind === "spare";
  const due = Array.from({ length: frame.bonusBalls }, (_, nth) => bonusBall(frame, frames, nth));
  const rolled = due.filter((pins) => pins !== undefined);
  const bonuses = due.length > 0 ? rolled : [frame.instantBonus];
  const pendingBalls = due.length - rolled.length;
  return {
    frame: frame.number,
    kind: frame.kind,
    terms: isCleared ? [frame.pins, ...bonuses] : [...frame.counts],
    points: pointsOf(frame, frames),
    pendingBalls,
    isSettled: frame.kind !== "unfinished" && pendingBalls === 0,
  };
}
