import { expect, test } from "vitest";
import { ALL_PINS, isSplit, PIN_ROWS } from "./pins.js";

const pins = (leave) => leave.split("-").map(Number);

test.each(["7-10", "2-7", "3-10", "4-5", "2-3", "8-9", "5-7", "4-6-7-9-10", "2-4-10"])(
  "%s is a split",
  (leave) => {
    expect(isSplit(pins(leave))).toBe(true);
  },
);

test.each(["7", "1-7-10", "1-5", "2-4-7", "2-3-5", "4-5-8", "7-4-2", "2-3-4-5-6-7-8-9-10"])(
  "%s is not a split",
  (leave) => {
    expect(isSplit(pins(leave))).toBe(false);
  },
);

test("an empty deck is not a split", () => {
  expect(isSplit([])).toBe(false);
});

test("two pins touch when they are diagonal neighbours, or one hides the other", () => {
  const behindHeadpin = ALL_PINS.slice(1);
  const pairs = behindHeadpin.flatMap((one) =>
    behindHeadpin.filter((other) => other > one).map((other) => [one, other]),
  );
  const touching = pairs.filter((pair) => !isSplit(pair)).map((pair) => pair.join("-"));
  expect(touching.join(" ")).toBe("2-4 2-5 2-8 3-5 3-6 3-9 4-7 4-8 5-8 5-9 6-9 6-10");
});

test("the rows make a triangle of all ten pins", () => {
  expect(PIN_ROWS.map((row) => row.length)).toEqual([4, 3, 2, 1]);
  expect(PIN_ROWS.toReversed().flat()).toEqual(ALL_PINS);
});
