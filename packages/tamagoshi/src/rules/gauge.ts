import type { Need } from "./need.js";
import { valuesOf } from "./range.js";

/** The numbers of the game. Each range includes its bounds, and its values are equally likely. */
export const RULES = {
  /** A need's maximum, drawn at birth. */
  maximum: { min: 5, max: 9 },
  /** A need's level at birth, which may be above its maximum. */
  level: { min: 3, max: 7 },
  /** What an accepted meal or game adds. */
  gain: { min: 1, max: 3 },
  /** A pet complains of a need at this level or below. */
  complaintLevel: 4,
  /** Turns in a full life, unless the set-up says otherwise. */
  lifetime: 10,
} as const;

/** One need of one pet. Immutable. */
export class Gauge {
  constructor(
    /** The need it measures. */
    readonly need: Need,
    /** What is left. */
    readonly level: number,
    /** The level from which care is refused. */
    readonly maximum: number,
    /** What each turn takes away. */
    readonly loss: number,
  ) {}

  /** Whether the pet says that it is hungry, or bored. */
  get complains(): boolean {
    return this.level <= RULES.complaintLevel;
  }

  /** Whether the pet would take care for this need. */
  get accepts(): boolean {
    return this.level < this.maximum;
  }

  /** Whether this need knocks the pet out. */
  get isEmpty(): boolean {
    return this.level <= 0;
  }

  /** After care: higher by the whole gain, even past the maximum, or the same if it was refused. */
  cared(gain: number): Gauge {
    return this.accepts ? this.#at(this.level + gain) : this;
  }

  /** After one turn's loss. */
  drained(): Gauge {
    return this.#at(this.level - this.loss);
  }

  #at(level: number): Gauge {
    return new Gauge(this.need, level, this.maximum, this.loss);
  }
}

/** Every gain, all equally likely. */
export const GAINS: readonly number[] = valuesOf(RULES.gain);
