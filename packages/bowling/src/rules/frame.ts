import { BowlingError } from "../errors.js";
import { type Ball, judge, type NextBall, type Roll } from "./ball.js";
import { FRESH_RACK, rackAfter } from "./rack.js";
import { type Rules, type ScoringSystem, scoringSystem } from "./scoring.js";

export const FRAMES_PER_GAME = 10;

const BALLS_PER_FRAME = 2;

/** How a frame went. It is `unfinished` until a strike, a spare or a second ball decides it. */
export type FrameKind = "strike" | "spare" | "open" | "unfinished";

/** One player's turn: up to two balls at ten pins, then in the tenth frame the extra balls earned. */
export class Frame {
  /** From 1 to 10. */
  readonly number: number;
  /** Every ball rolled in the frame, extra balls included. */
  readonly balls: readonly Ball[];
  /** How the frame went, extra balls aside. */
  readonly kind: FrameKind;
  /** The pins knocked down, extra balls aside: at most 10. */
  readonly pins: number;
  /** The ball to roll, or null once the frame is complete. */
  readonly next: NextBall | null;

  /** @internal The pins of each ball. */
  readonly counts: readonly number[];
  /** @internal How many balls the frame takes, extra balls aside. */
  readonly ownBalls: number;
  /** @internal How many later balls count again for this frame. */
  readonly bonusBalls: number;
  /** @internal What the frame earns beyond its pins without waiting for any later ball. */
  readonly instantBonus: number;

  readonly #system: ScoringSystem;
  readonly #afterCount: Frame[] = [];
  #afterOther: Map<string, Frame> | undefined;

  /** @internal Trusts its balls: `blankFrames` and `roll` are the ways in. */
  constructor(number: number, balls: readonly Ball[], system: ScoringSystem) {
    this.#system = system;
    this.number = number;
    this.balls = Object.freeze(balls);
    this.counts = balls.map((ball) => ball.pins);
    this.kind = kindOf(balls);
    this.ownBalls = this.kind === "strike" ? 1 : BALLS_PER_FRAME;
    this.bonusBalls = this.kind === "strike" || this.kind === "spare" ? system.bonusBalls[this.kind] : 0;
    this.instantBonus = system.instantBonus(this.kind, this.counts[0] ?? 0);
    this.pins = this.counts.slice(0, this.ownBalls).reduce((sum, count) => sum + count, 0);

    // No frame follows the tenth, so it rolls its bonus balls itself.
    const ballsDue = number === FRAMES_PER_GAME ? this.ownBalls + this.bonusBalls : this.ownBalls;
    const next = { frame: number, ball: balls.length + 1, rack: balls.reduce(rackAfter, FRESH_RACK) };
    this.next = balls.length < ballsDue ? Object.freeze(next) : null;
    Object.freeze(this);
  }

  /**
   * @internal The frame with one more ball. Throws if that ball is impossible.
   * A frame never changes, so the answer is remembered, and all the games that reach a frame share it.
   */
  roll(roll: Roll): Frame {
    if (typeof roll === "number") {
      this.#afterCount[roll] ??= this.#with(roll);
      return this.#afterCount[roll];
    }
    this.#afterOther ??= new Map();
    const key = JSON.stringify(roll);
    const after = this.#afterOther.get(key) ?? this.#with(roll);
    this.#afterOther.set(key, after);
    return after;
  }

  #with(roll: Roll): Frame {
    if (!this.next) throw new BowlingError({ code: "frame-over", frame: this.number });
    const ball = Object.freeze(judge(roll, this.next, this.#system));
    return new Frame(this.number, [...this.balls, ball], this.#system);
  }
}

const blanks = new Map<Rules, readonly Frame[]>();

/** The ten frames before any ball. Every game with the same rules starts from the same ones. */
export function blankFrames(rules: Rules): readonly Frame[] {
  let frames = blanks.get(rules);
  if (!frames) {
    const system = scoringSystem(rules);
    frames = Array.from({ length: FRAMES_PER_GAME }, (_, index) => new Frame(index + 1, [], system));
    blanks.set(rules, frames);
  }
  return frames;
}

function kindOf([first, second]: readonly Ball[]): FrameKind {
  if (first?.kind === "strike") return "strike";
  if (!second) return "unfinished";
  return second.kind === "spare" ? "spare" : "open";
}
