import { expect, test } from "vitest";
import { inTenth, refusal, times } from "../testing/games.js";
import { blankFrames } from "./frame.js";
import { Game } from "./game.js";

const COUNTS = Array.from({ length: 11 }, (_, count) => count);

/** Every complete frame that the rules let this one become. */
function endings(frame) {
  if (!frame.next) return [frame];
  return COUNTS.filter((count) => !refusal(() => frame.roll(count))).flatMap((count) =>
    endings(frame.roll(count)),
  );
}

/** The tenth frames, listed from the rule book and not from our rules. */
function tenthFrames() {
  const racks = COUNTS.slice(0, 10).flatMap((first) =>
    COUNTS.slice(0, 11 - first).map((second) => [first, second]),
  );
  return [
    ...racks.filter(([first, second]) => first + second < 10),
    ...racks
      .filter(([first, second]) => first + second === 10)
      .flatMap((spare) => COUNTS.map((last) => [...spare, last])),
    ...racks.map((rack) => [10, ...rack]),
    ...COUNTS.map((last) => [10, 10, last]),
  ];
}

test("the rules allow the 241 tenth frames and no other, and each is worth its pins", () => {
  const allowed = endings(blankFrames("traditional")[9]).map((frame) => frame.counts);
  expect(allowed).toHaveLength(241);
  expect(allowed.map(String).sort()).toEqual(tenthFrames().map(String).sort());
  for (const counts of allowed) {
    const pins = counts.reduce((sum, count) => sum + count);
    expect(Game.fromRolls(inTenth(...counts))).toMatchObject({ score: pins, isComplete: true });
  }
});

test("there are 5,726,805,883,325,784,576 legal games", () => {
  const games = blankFrames("traditional").reduce(
    (product, blank) => product * BigInt(endings(blank).length),
    1n,
  );
  expect(games).toBe(5_726_805_883_325_784_576n);
});

test("172,542,309,343,731,946 games score 77, the commonest score (OEIS A060853)", () => {
  // Games that have the same score and await the same bonuses go on alike, so one stands for them all.
  let classes = [{ game: Game.start(), count: 1n }];
  for (const blank of blankFrames("traditional")) {
    const next = new Map();
    const frames = endings(blank);
    for (const { game, count } of classes) {
      for (const frame of frames) {
        const longer = Game.fromFrames(game.frames.with(frame.number - 1, frame), "traditional");
        const isDouble = frame.kind === "strike" && game.frames[frame.number - 2]?.kind === "strike";
        const key = `${longer.score} ${frame.kind} ${isDouble}`;
        if (longer.score <= 77) next.set(key, { game: longer, count: count + (next.get(key)?.count ?? 0n) });
      }
    }
    classes = [...next.values()];
  }
  const scoring77 = classes
    .filter(({ game }) => game.score === 77)
    .reduce((sum, { count }) => sum + count, 0n);
  expect(scoring77).toBe(172_542_309_343_731_946n);
});

test("a frame knows how it went", () => {
  const { frames } = Game.fromRolls([10, 7, 3, 7, 2, 7]);
  expect(frames.map(({ kind }) => kind)).toEqual(["strike", "spare", "open", ...times(7, "unfinished")]);
  expect(frames.map(({ pins }) => pins)).toEqual([10, 10, 9, 7, ...times(6, 0)]);
});

test("games share their equal frames, which therefore cannot be changed", () => {
  const first = (...rolls) => Game.fromRolls(rolls).frames[0];
  expect(first(8, 1)).toBe(first(8, 1));
  expect(first({ split: 8 }, 1)).toBe(first({ split: 8 }, 1));
  expect(first({ split: 8 })).not.toBe(first({ split: 7 }));
  expect(() => first(8, 1).balls.reverse()).toThrow(TypeError);
  expect(refusal(() => first("8"))).toMatchObject({ code: "invalid-count" });
});
