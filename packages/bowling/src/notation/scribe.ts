import { BowlingError } from "../errors.js";
import type { NextBall, Roll } from "../rules/ball.js";
import { blankFrames, FRAMES_PER_GAME, type Frame } from "../rules/frame.js";
import { Game } from "../rules/game.js";
import type { Rules } from "../rules/scoring.js";
import { formatFrame } from "./format.js";
import type { Mark } from "./marks.js";

/** Follows a game frame by frame, to turn marks into rolls and check that each mark tells the truth. */
export class Scribe {
  readonly rules: Rules;
  readonly #frames: Frame[];
  #frame: Frame;

  /** To read a ball or a frame on its own, start from that frame. */
  constructor(rules: Rules, start?: Frame) {
    this.rules = rules;
    this.#frames = blankFrames(rules).slice();
    this.#frame = start ?? this.#frameNumber(1);
  }

  /** The game written so far. */
  get game(): Game {
    return Game.fromFrames(this.#frames, this.rules);
  }

  /** The frame being written, even if it is complete. */
  get frame(): Frame {
    return this.#frame;
  }

  /** The frame that the next ball belongs to. */
  get comingFrame(): number {
    return Math.min(this.#frame.number + (this.#frame.next ? 0 : 1), FRAMES_PER_GAME);
  }

  /** Moves to the next frame if this one is complete. */
  advance(): void {
    if (!this.#frame.next) this.#frame = this.#frameNumber(this.#frame.number + 1);
  }

  /** Moves on to a new item of a text written in frames. Only extra balls may continue a frame. */
  advanceWhole(): void {
    const { kind, counts, number } = this.#frame;
    if (kind === "unfinished" && counts.length > 0)
      throw new BowlingError({ code: "frame-unfinished", frame: number });
    this.advance();
  }

  /** Adds a roll to the frame being written. */
  roll(roll: Roll): Roll {
    this.#frame = this.#frame.roll(roll);
    this.#frames[this.#frame.number - 1] = this.#frame;
    return roll;
  }

  /** Adds a mark. With `digitsMayClear`, a digit may stand for a spare, as in a list of pin counts. */
  mark(mark: Mark, digitsMayClear: boolean): Roll {
    const before = this.#frame;
    const { next } = before;
    if (!next) {
      const code = mark.kind === "spare" && before.kind === "strike" ? "spare-on-first-ball" : "frame-over";
      throw new BowlingError({ code, frame: before.number });
    }
    const roll = rollFor(mark, next);
    const clears = roll === next.rack.count && !next.rack.isFresh;
    if (clears && mark.kind !== "spare" && !(digitsMayClear && mark.kind === "digit")) {
      const written = formatFrame(before) + (mark.kind === "strike" ? "X" : roll);
      const expected = formatFrame(before.roll(roll));
      throw new BowlingError({ code: "wrong-mark", frame: next.frame, written, expected });
    }
    return this.roll(roll);
  }

  #frameNumber(number: number): Frame {
    const frame = this.#frames[number - 1];
    if (!frame) throw new BowlingError({ code: "game-over" });
    return frame;
  }
}

function rollFor(mark: Mark, { frame, rack }: NextBall): Roll {
  switch (mark.kind) {
    case "strike":
      return rack.count;
    case "spare":
      if (rack.isFresh) throw new BowlingError({ code: "spare-on-first-ball", frame });
      return rack.count;
    case "foul":
      return "foul";
    case "split":
      return { split: mark.count };
    default:
      return mark.count;
  }
}
