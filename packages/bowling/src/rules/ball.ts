import { BowlingError } from "../errors.js";
import { ALL_PINS, isSplit, type Pin } from "./pins.js";
import type { Rack } from "./rack.js";
import type { ScoringSystem } from "./scoring.js";

/**
 * What a bowler reports: how many pins fell (`7`), a foul (`"foul"`), a count that left a split
 * (`{ split: 8 }`), or which pins still stand (`{ standing: [7, 10] }`).
 */
export type Roll = number | "foul" | { readonly split: number } | { readonly standing: readonly number[] };

/** A roll once the rules have accepted it. */
export interface Ball {
  /** The pins it counts for: 0 for a foul, 10 for a no-tap nine. */
  readonly pins: number;
  /** Its outcome: `count` is any ball that is neither a strike, a spare nor a foul. */
  readonly kind: "strike" | "spare" | "foul" | "count";
  /** It was the first ball at its rack. */
  readonly isFirst: boolean;
  /** It left a split. */
  readonly isSplit: boolean;
  /** The pins it left, in order, or null when the bowler did not name them. */
  readonly standing: readonly Pin[] | null;
}

/** Where a game stands before a ball. */
export interface NextBall {
  /** The frame, from 1 to 10. */
  readonly frame: number;
  /** The ball within the frame, from 1 to 3. */
  readonly ball: number;
  /** The pins to aim at. */
  readonly rack: Rack;
}

/** A split needs the headpin down, a gap, and a pin on each side of the gap. */
const SPLIT_COUNTS = { least: 2, most: 8 };

/** Checks a roll against the pins that stand, and says what it is worth. */
export function judge(roll: Roll, next: NextBall, system: ScoringSystem): Ball {
  if (roll === "foul") return { ...counted(0, next, system), kind: "foul" };
  if (typeof roll === "object" && roll !== null) {
    if ("standing" in roll) return leaving(roll.standing, next, system);
    if ("split" in roll) return splitting(roll.split, next, system);
  }
  return counted(roll, next, system);
}

/** The roll that gives this ball again. */
export function rollOf(ball: Ball): Roll {
  if (ball.kind === "foul") return "foul";
  if (ball.standing) return { standing: ball.standing };
  return ball.isSplit ? { split: ball.pins } : ball.pins;
}

function counted(count: number, { frame, rack }: NextBall, system: ScoringSystem): Ball {
  if (!Number.isInteger(count) || count < 0) {
    throw new BowlingError({ code: "invalid-count", frame, count: String(count) });
  }
  if (count > rack.count)
    throw new BowlingError({ code: "too-many-pins", frame, count, standing: rack.count });

  const ball = { isFirst: rack.isFresh, isSplit: false, standing: null };
  if (rack.isFresh && count >= system.pinsForStrike) return { pins: rack.count, kind: "strike", ...ball };
  // Frames are shared between games, so a -0 must not be kept as it came.
  return { pins: Math.abs(count), kind: count === rack.count ? "spare" : "count", ...ball };
}

function splitting(count: number, next: NextBall, system: ScoringSystem): Ball {
  const ball = counted(count, next, system);
  if (!ball.isFirst || count < SPLIT_COUNTS.least || count > SPLIT_COUNTS.most) {
    throw new BowlingError({ code: "impossible-split", frame: next.frame });
  }
  return { ...ball, isSplit: true };
}

function leaving(named: readonly number[], next: NextBall, system: ScoringSystem): Ball {
  const standing = checkedLeave(named, next);
  const ball = counted(next.rack.count - standing.length, next, system);
  return {
    ...ball,
    isSplit: ball.isFirst && isSplit(standing),
    standing: Object.freeze(ball.kind === "strike" ? [] : standing),
  };
}

function checkedLeave(named: readonly number[], { frame, rack }: NextBall): Pin[] {
  const standing = ALL_PINS.filter((pin) => named.includes(pin));
  if (standing.length < named.length) throw new BowlingError({ code: "invalid-pins", frame });

  const fallen = standing.find((pin) => rack.pins?.includes(pin) === false);
  if (fallen) throw new BowlingError({ code: "pin-not-standing", frame, pin: fallen });
  if (standing.length > rack.count) {
    throw new BowlingError({
      code: "too-many-standing",
      frame,
      count: standing.length,
      standing: rack.count,
    });
  }
  return standing;
}
