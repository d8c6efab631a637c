import { type Game, keypad, type Roll } from "@recre/bowling";
import { attempt } from "../attempt.js";

/** The rolls that the rules accept for the next ball, by pin count: plain ones, or those that leave a split. */
export function offeredRolls(game: Game, asSplit: boolean): ReadonlyMap<number, Roll> {
  const rolls = keypad(game).map(({ count }): [number, Roll] => [count, asSplit ? { split: count } : count]);
  return new Map(rolls.filter(([, roll]) => attempt(() => game.roll(roll))));
}
