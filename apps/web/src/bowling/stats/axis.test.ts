import { expect, test } from "vitest";
import { ticksFor } from "./axis.js";

test.each([
  [
    [187, 204],
    [210, 200, 190, 180],
  ],
  [
    [0, 300],
    [300, 200, 100, 0],
  ],
  [[300], [300, 290]],
  [
    [0, 0],
    [10, 0],
  ],
])("%j lies within %j", (values, ticks) => {
  expect(ticksFor(values)).toEqual(ticks);
});
