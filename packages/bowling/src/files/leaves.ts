import { problemOf } from "../errors.js";
import type { Roll } from "../rules/ball.js";
import { Game } from "../rules/game.js";
import type { Collector } from "./collector.js";

/** What a file adds about one ball: the pins it left, as written, and whether it is flagged as a split. */
export interface BallExtras {
  readonly leave: string;
  readonly isSplit: boolean;
}

/** The game with what is known of its leaves. The counts prevail: pins that disagree are left aside. */
export function withLeaves(game: Game, extras: readonly BallExtras[], collector: Collector): Game {
  if (!extras.some(({ leave, isSplit }) => leave !== "" || isSplit)) return game;
  const counts = game.rolls;
  return game.balls.reduce((before, ball, index) => {
    const count = counts[index] ?? ball.pins;
    const roll = ball.kind === "foul" ? null : detailed(extras[index], ball.pins);
    if (roll === null) return before.roll(count);
    const after = attempt(before, roll);
    const latest = after?.frames.findLast(({ balls }) => balls.length > 0)?.balls.at(-1);
    if (after && latest?.pins === ball.pins) return after;
    if (ball.kind === "count") collector.ignoredLeaves++;
    return before.roll(count);
  }, Game.start(game.rules));
}

function detailed(extras: BallExtras | undefined, count: number): Roll | null {
  if (extras?.leave) return { standing: (extras.leave.match(/10|\d/g) ?? []).map(Number) };
  return extras?.isSplit ? { split: count } : null;
}

function attempt(game: Game, roll: Roll): Game | null {
  try {
    return game.roll(roll);
  } catch (error) {
    problemOf(error);
    return null;
  }
}

/** The leaves of a game in one cell, a ball between bars: `[7 10|-||4]`, where a dash is no pin and a blank is unknown. */
export function formatLeaves({ balls }: Game): string {
  if (balls.every(({ standing }) => !standing)) return "";
  return `[${balls.map(({ standing }) => (standing ? standing.join(" ") || "-" : "")).join("|")}]`;
}

export function parseLeaves(cell: string): BallExtras[] {
  return cell
    .replace(/[[\]]/g, "")
    .split("|")
    .map((leave) => ({ leave: leave.trim(), isSplit: false }));
}
