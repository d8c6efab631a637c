import { expect, test } from "vitest";
import { problemOf, sq } from "../testing/positions.js";
import { formatAction, isAction, isReservedWord, parseAction } from "./action.js";

const [from, to, target] = ["d2", "d4", "e5"].map(sq);

test.each([
  ["d2", { kind: "wait", from, to: from }],
  ["d2-d4", { kind: "wait", from, to }],
  ["d2-d4 x e5", { kind: "attack", from, to, target }],
  ["d2 ! e5", { kind: "taunt", from, to: from, target }],
  ["d2-d4 ice-storm e5", { kind: "cast", from, to, target, spell: "ice-storm" }],
  ["d2 xenon e5", { kind: "cast", from, to: from, target, spell: "xenon" }],
])("%s reads and writes back", (text, action) => {
  expect(parseAction(text)).toEqual(action);
  expect(formatAction(action)).toBe(text);
  expect(isAction(action)).toBe(true);
});

test.each([
  ["  D2 \t d4  X E5 ", "d2-d4 x e5"],
  ["d2d4xe5", "d2-d4 x e5"],
  ["d2 - d4 attack e5", "d2-d4 x e5"],
  ["d2 attaque e5", "d2 x e5"],
  ["d2!e5", "d2 ! e5"],
  ["d2 taunt e5", "d2 ! e5"],
  ["d2 raille e5", "d2 ! e5"],
  ["d2 wait", "d2"],
  ["d2-d4 attend", "d2-d4"],
])("%j is another way to write %s", (text, canonical) => {
  expect(formatAction(parseAction(text))).toBe(canonical);
});

test.each([
  "",
  "nonsense",
  "d9",
  "d2-i4",
  "d2 x",
  "d2 x e0",
  "d2 fireball",
  "go d2",
  "d2 x e5 now",
  "d2fireball e5",
  "d2 fireballe5",
])("%j cannot be read", (text) =>
  expect(problemOf(() => parseAction(text))).toEqual({ code: "bad-notation", text }),
);

test("a very long text is quoted only in part", () => {
  expect(problemOf(() => parseAction("d2 ".repeat(100_000))).text).toHaveLength(60);
});

test("the words of the notation are reserved", () => {
  expect(["x", "raille", "wait", "e4x", "fireball"].filter(isReservedWord)).toEqual([
    "x",
    "raille",
    "wait",
    "e4x",
  ]);
});

test.each([
  null,
  7,
  {},
  { kind: "wait", from },
  { kind: "wait", from: "d2", to },
  { kind: "attack", from, to },
  { kind: "cast", from, to, target },
  { kind: "dance", from, to, target, spell: "roots" },
])("%j is not an action", (value) => expect(isAction(value)).toBe(false));
