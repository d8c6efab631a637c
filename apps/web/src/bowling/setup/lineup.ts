import { MAX_PLAYERS, RULES, type Rules } from "@recre/bowling";
import { isObject } from "../../shared/json.js";

const MOST_REGULARS = 24;

/** A place in the playing order, as it is being typed. */
export interface Seat {
  /** Follows the seat when it moves. */
  readonly key: number;
  readonly name: string;
  /** What was typed, if anything: otherwise the player's average decides. */
  readonly handicap?: string;
}

/** The last match's set-up, which the next one starts from. */
export interface Lineup {
  readonly seats: readonly Seat[];
  readonly rules: Rules;
  readonly withHandicaps: boolean;
  /** The names used before, latest first. */
  readonly regulars: readonly string[];
}

function listOf(value: unknown): readonly unknown[] {
  return Array.isArray(value) ? value : [];
}

function readSeat({ name, handicap }: Readonly<Record<string, unknown>>, key: number): Seat {
  return {
    key,
    name: typeof name === "string" ? name : "",
    ...(typeof handicap === "string" && { handicap }),
  };
}

/** A valid line-up from whatever was stored. */
export function readLineup(stored: unknown): Lineup {
  const fields = isObject(stored) ? stored : {};
  const seats = listOf(fields.seats).filter(isObject).slice(0, MAX_PLAYERS).map(readSeat);
  return {
    seats: seats.length > 0 ? seats : [{ key: 0, name: "" }],
    rules: RULES.find((rules) => rules === fields.rules) ?? "traditional",
    withHandicaps: fields.withHandicaps === true,
    regulars: listOf(fields.regulars).filter((name) => typeof name === "string"),
  };
}

/** The line-up with its names remembered. */
export function remembering(lineup: Lineup): Lineup {
  const names = lineup.seats.map(({ name }) => name.trim()).filter(Boolean);
  return { ...lineup, regulars: [...new Set([...names, ...lineup.regulars])].slice(0, MOST_REGULARS) };
}

/** The seats with one more player. A name takes the first blank seat, if there is one. */
export function seating(seats: readonly Seat[], name = ""): Seat[] {
  const seat = { key: Math.max(...seats.map(({ key }) => key)) + 1, name };
  const blank = name ? seats.findIndex((other) => other.name.trim() === "") : -1;
  return blank < 0 ? [...seats, seat] : seats.with(blank, seat);
}
