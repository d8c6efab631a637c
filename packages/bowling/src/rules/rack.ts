import type { Ball } from "./ball.js";
import { ALL_PINS, type Pin } from "./pins.js";

/** The pins that a ball is rolled at. */
export interface Rack {
  /** How many pins stand. */
  readonly count: number;
  /** Which pins stand, or null when only their count is known. */
  readonly pins: readonly Pin[] | null;
  /** No ball has been rolled at this rack yet, so clearing it is a strike and not a spare. */
  readonly isFresh: boolean;
}

export const FRESH_RACK: Rack = Object.freeze({ count: ALL_PINS.length, pins: ALL_PINS, isFresh: true });

/** What the bowler faces once `ball` has been rolled at `rack`. */
export function rackAfter(rack: Rack, ball: Ball): Rack {
  if (ball.pins === rack.count) return FRESH_RACK;
  const pins = ball.pins === 0 ? rack.pins : null;
  return Object.freeze({ count: rack.count - ball.pins, pins: ball.standing ?? pins, isFresh: false });
}
