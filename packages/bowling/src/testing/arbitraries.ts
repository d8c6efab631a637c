import fc from "fast-check";
import type { NextBall, Roll } from "../rules/ball.js";
import { Game } from "../rules/game.js";
import { Match } from "../rules/match.js";
import { RULES } from "../rules/scoring.js";

export const SEEDED = { seed: 20260325, numRuns: 200 };

/** Turns any number into a legal roll, of any form. */
function rollFrom(choice: number, { rack }: NextBall): Roll {
  const count = Math.min(rack.count, (choice >> 3) % (rack.count + 4));
  if (choice % 8 === 0) return "foul";
  if (choice % 8 === 1 && rack.isFresh && count >= 2 && count <= 8) return { split: count };
  if (choice % 8 === 2 && rack.pins)
    return { standing: rack.pins.filter((pin) => (choice >> (pin + 2)) & 1) };
  return count;
}

const choices = (minLength: number, maxLength: number) =>
  fc.array(fc.noBias(fc.nat(2 ** 14)), { minLength, maxLength, size: "max" });

const gameOf = (least: number) =>
  fc
    .tuple(fc.constantFrom(...RULES), choices(least, 30))
    .map(([rules, picks]) =>
      picks.reduce(
        (game, choice) => (game.next ? game.roll(rollFrom(choice, game.next)) : game),
        Game.start(rules),
      ),
    );

export const anyGame = gameOf(0);
export const finishedGame = gameOf(21);

/** A match at any point, with handicaps and now and then a correction. */
export const anyMatch = fc
  .tuple(fc.constantFrom(...RULES), fc.array(fc.nat(80), { minLength: 1, maxLength: 3 }), choices(0, 80))
  .map(([rules, handicaps, picks]) => {
    const entrants = handicaps.map((handicap, index) => ({ name: `Player ${index}`, handicap }));
    return picks.reduce(
      (match, choice) => {
        if (choice % 13 === 0 && match.moves.length > 0) return match.correct("Player 0", 1, [choice % 5, 4]);
        return match.turn ? match.roll(rollFrom(choice, match.turn)) : match;
      },
      Match.start(entrants, rules),
    );
  });
