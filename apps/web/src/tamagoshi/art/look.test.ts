import { LIMITS } from "@recre/tamagoshi";
import { expect, test } from "vitest";
import { lookOf } from "./look.js";

const looksOf = (seed: number, pets: number) =>
  Array.from({ length: pets }, (_, place) => lookOf(seed, place));

test.each([0, 7, -3, 20270314, Number.MAX_SAFE_INTEGER])("with seed %d, no two pets look alike", (seed) => {
  const crowd = looksOf(seed, LIMITS.pets.max).map(({ colour, ornament }) => `${colour} ${ornament}`);
  expect(new Set(crowd).size).toBe(LIMITS.pets.max);
  const six = looksOf(seed, 6);
  expect(new Set(six.map(({ colour }) => colour)).size).toBe(6);
  expect(new Set(six.map(({ ornament }) => ornament)).size).toBe(6);
});
