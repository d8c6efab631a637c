import { BowlingError } from "../errors.js";
import { type Roll, rollOf } from "../rules/ball.js";
import { blankFrames, type Frame } from "../rules/frame.js";
import { Game } from "../rules/game.js";
import type { Rules } from "../rules/scoring.js";
import type { Mark } from "./marks.js";
import { itemsOf, type Scan, scan } from "./scan.js";
import { Scribe } from "./scribe.js";
import { readWellWritten } from "./shortcut.js";

/** Reads a game, finished or not, from marks (`X 7/ 9- F8 (8)1`) or pin counts (`10 7 3 9 0`). */
export function parseGame(text: string, rules: Rules = "traditional"): Game {
  return readWellWritten(text, rules) ?? readAnyForm(text, rules);
}

export function readAnyForm(text: string, rules: Rules): Game {
  const scanned = scan(text);
  const counts = pinCounts(scanned);
  if (counts) return Game.fromRolls(counts, rules);

  const scribe = new Scribe(rules);
  const { marks, itemSizes } = scanned;
  const isBallByBall = itemSizes.length === 1 || itemSizes.length === marks.length;
  try {
    writeMarks(scribe, scanned, text, isBallByBall ? "balls" : "frames");
  } catch (error) {
    refuseStrayNumber(text, rules);
    throw error;
  }
  return scribe.game;
}

/** Reads the balls of one frame (`7/`, `X81`, `7 3`), as `correct` takes them. */
export function parseFrame(text: string, frameNumber: number, rules: Rules = "traditional"): Roll[] {
  const blank = blankFrames(rules)[frameNumber - 1];
  if (!blank) throw new BowlingError({ code: "frame-not-played", frame: frameNumber });
  const scanned = scan(text);
  const scribe = new Scribe(rules, blank);
  const counts = pinCounts(scanned);
  if (counts) for (const count of counts) scribe.roll(count);
  else writeMarks(scribe, scanned, text, "one frame");
  return scribe.frame.balls.map(rollOf);
}

/** Reads the next ball of a game: a count from 0 to 10, or one mark (`X`, `/`, `-`, `F`, `(8)`). */
export function parseRoll(text: string, game: Game): Roll {
  const frame = game.frames.find(({ next }) => next);
  if (!frame) throw new BowlingError({ code: "game-over" });
  return writeBall(new Scribe(game.rules, frame), text);
}

/** Adds one ball that was written on its own, where a number can only be a pin count. */
export function writeBall(scribe: Scribe, text: string): Roll {
  if (NUMBER.test(text)) return scribe.roll(Number(text));
  const [mark, another] = scan(text).marks;
  if (!mark || another || mark.kind === "unknown") {
    throw new BowlingError({ code: "not-one-ball", frame: scribe.frame.number, text: text.trim() });
  }
  return scribe.mark(mark, true);
}

const NUMBER = /^\s*-?\d+(\.\d+)?\s*$/;

/** The rolls of a text whose items are all one digit, `10` or a foul; otherwise null. */
function pinCounts({ marks, itemSizes }: Scan): Roll[] | null {
  const rolls: Roll[] = [];
  let at = 0;
  for (const size of itemSizes) {
    const mark = marks[at];
    if (isTen(marks, at, size)) rolls.push(10);
    else if (size === 1 && mark?.kind === "digit") rolls.push(mark.count);
    else if (size === 1 && mark?.kind === "foul") rolls.push("foul");
    else return null;
    at += size;
  }
  return rolls;
}

function isTen(marks: readonly Mark[], at: number, size: number): boolean {
  return size === 2 && isDigit(marks[at], 1) && isDigit(marks[at + 1], 0);
}

function isDigit(mark: Mark | undefined, count: number): boolean {
  return mark?.kind === "digit" && mark.count === count;
}

function writeMarks(
  scribe: Scribe,
  scanned: Scan,
  text: string,
  items: "balls" | "frames" | "one frame",
): void {
  const { marks, itemSizes } = scanned;
  const isNoTap = scribe.rules === "no-tap";
  let item = -1;
  let itemEnd = 0;
  for (let at = 0; at < marks.length; at++) {
    const mark = marks[at];
    const startsItem = at === itemEnd;
    if (startsItem) itemEnd += itemSizes[++item] ?? 0;
    if (!mark || mark.kind === "unknown") {
      const frame = items === "balls" || startsItem ? scribe.comingFrame : scribe.frame.number;
      throw new BowlingError({ code: "unknown-mark", frame, text: itemsOf(text)[item] ?? text });
    }
    if (isNoTap && !startsItem && isDigit(marks[at - 1], 9)) refuseNoTapSecondBall(scribe.frame, mark);

    if (items === "balls") scribe.advance();
    else if (items === "frames" && startsItem) {
      scribe.advanceWhole();
      if (isTen(marks, at, itemEnd - at) && !marks.some(({ kind }) => kind === "strike")) {
        throw new BowlingError({ code: "ambiguous-ten", frame: scribe.frame.number });
      }
    }
    scribe.mark(mark, false);
  }
}

/** Where a 9 counted as a strike, `9/` and `9-` are ordinary frames written under the wrong rules. */
function refuseNoTapSecondBall({ balls, number }: Frame, mark: Mark): void {
  const isSecondBall = mark.kind === "spare" || mark.kind === "miss";
  if (isSecondBall && balls.at(-1)?.kind === "strike")
    throw new BowlingError({ code: "no-tap-nine", frame: number });
}

/** `8,2,19,6` fails as frames, but it is plainly pin counts: lets the rules name the number that is wrong. */
function refuseStrayNumber(text: string, rules: Rules): void {
  const items = itemsOf(text);
  const counts = items.filter((item) => /^(\d|10)$/.test(item));
  if (2 * counts.length >= items.length && items.every((item) => NUMBER.test(item))) {
    Game.fromRolls(items.map(Number), rules);
  }
}
