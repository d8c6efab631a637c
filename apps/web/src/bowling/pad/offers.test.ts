import { parseGame } from "@recre/bowling";
import { expect, test } from "vitest";
import { offeredRolls } from "./offers.js";

test.each([
  ["7", false, [0, 1, 2, 3]],
  ["X", true, [2, 3, 4, 5, 6, 7, 8]],
  ["7", true, []],
])("after %s, with split %s, the counts on offer are %j", (marks, asSplit, counts) => {
  expect([...offeredRolls(parseGame(marks), asSplit).keys()]).toEqual(counts);
});
