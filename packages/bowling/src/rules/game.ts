import { BowlingError } from "../errors.js";
import { type Ball, type NextBall, type Roll, rollOf } from "./ball.js";
import { blankFrames, type Frame } from "./frame.js";
import { explainFrame, type FramePoints, pointsOf } from "./points.js";
import type { Rules } from "./scoring.js";

/** One player's game. It never changes: each ball gives a new game, and an illegal ball throws. */
export class Game {
  private constructor(
    /** The scoring system. */
    readonly rules: Rules,
    /** All ten frames. Those still to play have no balls. */
    readonly frames: readonly Frame[],
  ) {}

  /** A game before its first ball. */
  static start(rules: Rules = "traditional"): Game {
    return Game.fromRolls([], rules);
  }

  /** The game after these rolls, finished or not. */
  static fromRolls(rolls: readonly Roll[], rules: Rules = "traditional"): Game {
    return new Game(rules, played(blankFrames(rules), rolls));
  }

  /** @internal Trusts that these are ten frames of these rules, played in order. */
  static fromFrames(frames: readonly Frame[], rules: Rules): Game {
    return new Game(rules, frames);
  }

  /** The game with one more ball. */
  roll(roll: Roll): Game {
    return new Game(this.rules, played(this.frames, [roll]));
  }

  /** The game with one frame replaced and the others as they were. Only the latest may stay unfinished. */
  correct(frameNumber: number, rolls: readonly Roll[]): Game {
    const index = this.frames.findIndex((frame) => frame.number === frameNumber && isBegun(frame));
    const blank = blankFrames(this.rules)[index];
    if (!blank) throw new BowlingError({ code: "frame-not-played", frame: frameNumber });

    const corrected = rolls.reduce((frame: Frame, roll) => frame.roll(roll), blank);
    const isLatest = index === this.frames.findLastIndex(isBegun);
    if (corrected.next && !(isLatest && isBegun(corrected))) {
      throw new BowlingError({ code: "frame-unfinished", frame: frameNumber });
    }
    return new Game(this.rules, this.frames.with(index, corrected));
  }

  /** The ball to roll, or null once the game is over. */
  get next(): NextBall | null {
    return this.frames.find((frame) => frame.next)?.next ?? null;
  }

  /** The last ball has been rolled. */
  get isComplete(): boolean {
    return this.next === null;
  }

  /** The pin counts that the next ball may have: none once the game is over. */
  get legalCounts(): number[] {
    return this.next ? Array.from({ length: this.next.rack.count + 1 }, (_, count) => count) : [];
  }

  /** Every ball rolled, in order. */
  get balls(): Ball[] {
    return this.frames.flatMap((frame) => frame.balls);
  }

  /** The rolls from which `Game.fromRolls` gives this game again. */
  get rolls(): Roll[] {
    return this.balls.map(rollOf);
  }

  /** The points so far. Balls not yet rolled count 0. */
  get score(): number {
    let score = 0;
    for (const frame of this.frames) score += pointsOf(frame, this.frames);
    return score;
  }

  /** The score if every ball from now on clears its rack. */
  get maxScore(): number {
    return this.next ? this.roll(this.next.rack.count).maxScore : this.score;
  }

  /** The total after each of the ten frames, or null while that frame is not settled. */
  get runningTotals(): (number | null)[] {
    let total = 0;
    return this.explain().map(({ points, isSettled }) => {
      total += points;
      return isSettled ? total : null;
    });
  }

  /** Where the points of each of the ten frames come from, and which bonuses are pending. */
  explain(): FramePoints[] {
    return this.frames.map((frame) => explainFrame(frame, this.frames));
  }
}

/** The frames once each roll has gone to the first of them that still takes a ball. */
function played(before: readonly Frame[], rolls: readonly Roll[]): Frame[] {
  const frames = [...before];
  let index = 0;
  for (const roll of rolls) {
    let frame = frames[index];
    while (frame && !frame.next) frame = frames[++index];
    if (!frame) throw new BowlingError({ code: "game-over" });
    frames[index] = frame.roll(roll);
  }
  return frames;
}

function isBegun(frame: Frame): boolean {
  return frame.balls.length > 0;
}
