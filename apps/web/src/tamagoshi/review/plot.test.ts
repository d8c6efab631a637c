import type { Review } from "@recre/tamagoshi/review";
import { expect, test } from "vitest";
import { FRAME, plotOf } from "./plot.js";

function reviewOf(turns: number): Review {
  const move = { feed: null, play: null };
  return {
    pets: [{ name: "Kiwi", gauges: [{ need: "energy", maximum: 9, levels: [7, 10, -3] }] }],
    turns: Array.from({ length: turns }, (_, index) => ({
      turn: index + 1,
      move,
      better: null,
      cost: 0,
      exact: true,
    })),
    costliest: [],
    totalCost: 0,
    exact: true,
  };
}

test.each([1, 10, 12, 1000])("%d turns fill the frame, with few enough labels", (turns) => {
  const { x, turnTicks } = plotOf(reviewOf(turns));
  expect([x(1), x(turns + 1)]).toEqual([FRAME.left, FRAME.right]);
  expect(turnTicks.length).toBeGreaterThan(0);
  expect(turnTicks.length).toBeLessThanOrEqual(10);
});

test("every level is inside the frame, even an overdrawn one", () => {
  const { y } = plotOf(reviewOf(2));
  expect(y(10)).toBeGreaterThan(FRAME.top);
  expect([y(0), y(-3)]).toEqual([FRAME.bottom, FRAME.bottom]);
});
