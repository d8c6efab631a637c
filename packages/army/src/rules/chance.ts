import { uniformFloat64 } from "pure-rand/distribution/uniformFloat64";
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";
import type { RandomGenerator } from "pure-rand/types/RandomGenerator";
import { ArmyError } from "../errors.js";

/** Each use of a seed has its own stream, so that drawing more from one never shifts another. */
const STREAMS = { field: 1, army: 2, soldiers: 3, bot: 4, simulation: 5 } as const;

/** A repeatable run of draws. */
export class Chance {
  readonly #generator: RandomGenerator;

  constructor(seed: number, stream: keyof typeof STREAMS, index = 0) {
    if (!Number.isSafeInteger(seed)) throw new ArmyError({ code: "bad-seed" });
    const generator = xoroshiro128plusFromState([seed | 0, (seed / 2 ** 32) | 0, STREAMS[stream], index]);
    // Close seeds give close first draws until the state has been stirred.
    generator.jump();
    this.#generator = generator;
  }

  /** A number from 0 included to 1 excluded. */
  fraction(): number {
    return uniformFloat64(this.#generator);
  }

  /** A whole number from `min` to `max`, both included. */
  between(min: number, max: number): number {
    return uniformInt(this.#generator, min, max);
  }

  pick<Item>(items: readonly Item[]): Item {
    const item = items[Math.floor(this.fraction() * items.length)];
    if (item === undefined) throw new RangeError("There is nothing to pick from.");
    return item;
  }

  shuffle<Item>(items: readonly Item[]): Item[] {
    const shuffled: Item[] = [];
    for (const item of items) shuffled.splice(this.between(0, shuffled.length), 0, item);
    return shuffled;
  }
}
