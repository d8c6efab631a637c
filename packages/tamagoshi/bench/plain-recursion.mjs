import { RULES } from "../dist/index.js";

const GAINS = Array.from({ length: RULES.gain.max - RULES.gain.min + 1 }, (_, n) => RULES.gain.min + n);

const keyOf = (pet) => pet.gauges.map(({ level, maximum }) => `${level}/${maximum}`).join();

/** The baseline: memoised expectimax over the real pets, with no classes and no bounds. */
export function plainRecursion(colony) {
  const known = new Map();

  function care(pets, place, need) {
    if (place === null || !pets[place].accepts(need)) return [pets];
    return GAINS.map((gain) => pets.with(place, pets[place].cared(need, gain)));
  }

  function turnsToLive(pets) {
    if (pets.length === 0) return 0;
    const key = `${pets[0].age} ${pets.map(keyOf).sort().join(" ")}`;
    if (known.has(key)) return known.get(key);
    const choices = [...pets.keys(), null];
    let best = 0;
    for (const feed of choices) {
      for (const play of pets[0].gauges.length > 1 ? choices : [null]) {
        const outcomes = care(pets, feed, "energy").flatMap((fed) => care(fed, play, "fun"));
        const values = outcomes.map((cared) =>
          turnsToLive(cared.map((pet) => pet.afterTurn()).filter(({ fate }) => fate === "living")),
        );
        best = Math.max(best, values.reduce((sum, value) => sum + value) / values.length);
      }
    }
    known.set(key, pets.length + best);
    return pets.length + best;
  }

  return { value: turnsToLive(colony), positions: known.size };
}
