import type { Frame, FrameKind } from "./frame.js";
import type { ScoringSystem } from "./scoring.js";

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

/** What a frame has earned so far beyond its own pins, one number for each bonus. */
export function bonusesOf(frame: Frame, frames: readonly Frame[], system: ScoringSystem): number[] {
  const instant = system.instantBonus(frame);
  if (instant !== undefined) return [instant];

  // The balls that follow are the frame's own extra balls, then those of the later frames.
  const bonuses: number[] = [];
  let balls: Frame["balls"] | undefined = frame.extraBalls;
  for (let later = frame.number; balls && bonuses.length < frame.bonusBalls; later++) {
    for (const ball of balls) if (bonuses.length < frame.bonusBalls) bonuses.push(ball.pins);
    balls = frames[later]?.balls;
  }
  return bonuses;
}

export function pointsOf(frame: Frame, frames: readonly Frame[], system: ScoringSystem): FramePoints {
  const isCleared = frame.kind === "strike" || frame.kind === "spare";
  const bonuses = bonusesOf(frame, frames, system);
  const terms = isCleared ? [frame.pins, ...bonuses] : frame.balls.map((ball) => ball.pins);
  const pendingBalls = Math.max(0, frame.bonusBalls - bonuses.length);
  return {
    frame: frame.number,
    kind: frame.kind,
    terms,
    points: terms.reduce((sum, term) => sum + term, 0),
    pendingBalls,
    isSettled: frame.kind !== "unfinished" && pendingBalls === 0,
  };
}
