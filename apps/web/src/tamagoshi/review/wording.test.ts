import { expect, test } from "vitest";
import { wording } from "./wording.js";

test("a cost that is not exact is called an estimate", () => {
  expect([wording.en.cost(2.46, true), wording.en.cost(2.46, false)]).toEqual([
    "−2.5 points",
    "−2.5 points (estimate)",
  ]);
  expect([wording.fr.cost(1.5, true), wording.fr.cost(2.46, false)]).toEqual([
    "−1,5 point",
    "−2,5 points (estimation)",
  ]);
});
