import { expect, test } from "vitest";
import { COUNTS, endings } from "../testing/frames.js";
import { inTenth, refusal, times } from "../testing/games.js";
import { blankFrames } from "./frame.js";
import { Game } from "./game.js";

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
