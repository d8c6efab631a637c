import { expect, test } from "vitest";
import { gradeOf } from "./grade.js";

test("only a full score is flawless, and every score has a remark", () => {
  expect([100, 99, 75, 74, 0].map((score) => gradeOf(score, 4))).toEqual([
    "perfect",
    "excellent",
    "good",
    "fair",
    "poor",
  ]);
});

test("a low score is not held against the keeper of a crowd", () => {
  expect([gradeOf(45, 6), gradeOf(45, 7)]).toEqual(["poor", "crowded"]);
});
