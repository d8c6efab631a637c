import { expect, test } from "vitest";
import { gameHref, parsePath } from "./routes.js";

test("any id comes back from its address", () => {
  expect(parsePath(gameHref("army", "a/b #é%"))).toEqual(["army", "game", "a/b #é%"]);
});

test.each([
  ["", []],
  ["#/", []],
  ["#bowling/", ["bowling"]],
  ["#/%E0%A4%A", ["%E0%A4%A"]],
])("reads %j", (hash, path) => {
  expect(parsePath(hash)).toEqual(path);
});
