import type { Difficulty } from "../rules/report.js";
import type { SavedGame } from "./record.js";

/** The best finished game at one difficulty. */
export interface BestScore {
  /** The number of pets and the variant. */
  readonly difficulty: Difficulty;
  /** The best score. */
  readonly score: number;
  /** The id of the first game to reach it. */
  readonly id: string;
  /** When that game started. */
  readonly startedAt: string;
  /** How many games were finished at this difficulty. */
  readonly games: number;
}

/** Species are compared by what they do, not by their names or their order. */
function keyOf({ pets, needs, lifetime, species }: Difficulty): string {
  const losses = species.map(({ loss }) => needs.map((need) => loss[need]).join()).sort();
  return JSON.stringify([pets, needs, lifetime, losses]);
}

function byDifficulty({ difficulty: a }: BestScore, { difficulty: b }: BestScore): number {
  return (
    a.pets - b.pets ||
    a.needs.length - b.needs.length ||
    a.species.length - b.species.length ||
    a.lifetime - b.lifetime
  );
}

/** The best score at each difficulty, fewest pets first. Unfinished games do not count. */
export function bestScores(saved: Iterable<SavedGame>): BestScore[] {
  const finished = [...saved].filter(({ game }) => game.isOver);
  finished.sort((a, b) => Date.parse(a.startedAt) - Date.parse(b.startedAt));
  const best = new Map<string, BestScore>();
  for (const { id, startedAt, game } of finished) {
    const { difficulty, score } = game.report;
    const key = keyOf(difficulty);
    const held = best.get(key);
    const holder = held && held.score >= score ? held : { difficulty, score, id, startedAt };
    best.set(key, { ...holder, games: (held?.games ?? 0) + 1 });
  }
  return [...best.values()].sort(byDifficulty);
}
