import { at } from "../rules/at.js";
import type { Choice, Move } from "../rules/move.js";
import type { PetClass } from "./pet-class.js";
import { allowanceFor } from "./prices.js";

/** A move, with a number of turns that it is sure to lose on average. */
export interface Candidate extends Move {
  readonly bound: number;
}

/**
 * The moves worth telling apart, the most promising first. Care that changes nothing is left out, and so
 * is a pet just like the one before it. Serving nobody stays: a higher level can mean a refusal later.
 */
export function candidatesFor(pets: readonly PetClass[], turnsLeft: number): Candidate[] {
  const places = [...pets.keys()];
  const isTwin = (place: number): boolean => pets[place] === pets[place - 1];
  const feeds = places.filter((place) => at(pets, place).next.length > 1 && !isTwin(place));
  const plays = places.filter((place) => at(at(pets, place).next, 0).length > 1);
  const boundOf = bounding(pets, turnsLeft);
  const candidates: Candidate[] = [];
  for (const feed of [...feeds, null]) {
    for (const play of [...plays, null]) {
      // The twin of the pet that is fed is no longer just like it.
      if (play !== null && isTwin(play) && play - 1 !== feed) continue;
      candidates.push({ feed, play, bound: boundOf(feed, play) });
    }
  }
  return candidates.sort((a, b) => a.bound - b.bound);
}

function bounding(pets: readonly PetClass[], turnsLeft: number): (feed: Choice, play: Choice) => number {
  const allowance = allowanceFor(turnsLeft - 1);
  const idle = allowance.map((given, n) => pets.reduce((sum, pet) => sum + at(pet.care.alone, n), -given));
  const change = (place: Choice, care: "fed" | "played" | "both", n: number): number =>
    place === null ? 0 : at(at(pets, place).care[care], n) - at(at(pets, place).care.alone, n);
  return (feed, play) =>
    idle.reduce((bound, cost, n) => {
      const care =
        feed === play ? change(feed, "both", n) : change(feed, "fed", n) + change(play, "played", n);
      return Math.max(bound, cost + care);
    }, 0);
}
