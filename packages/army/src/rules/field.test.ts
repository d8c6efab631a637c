import { expect, test } from "vitest";
import { problemOf, sq } from "../testing/positions.js";
import { Field } from "./field.js";
import { halfTurn, SQUARES } from "./square.js";

const OPEN = "........";
const ROWS = [OPEN, "F.......", OPEN, OPEN, "...H....", OPEN, ".......R", OPEN];

test("a random field has 6 forests, 4 hills and 4 rocks, alike for both sides, and no rock in the centre", () => {
  const centre = new Set();
  for (let seed = 0; seed < 16; seed++) {
    const field = Field.random(seed);
    const terrain = SQUARES.map((square) => field.terrainAt(square));
    expect(["forest", "hill", "rock"].map((kind) => terrain.filter((one) => one === kind).length)).toEqual([
      6, 4, 4,
    ]);
    expect(SQUARES.map((square) => field.terrainAt(halfTurn(square)))).toEqual(terrain);
    expect(field.toRows()[0]).toBe(OPEN);
    centre.add(field.terrainAt(sq("d4"))).add(field.terrainAt(sq("e4")));
  }
  expect([...centre].sort()).toEqual(["forest", "hill", "open"]);
});

test("rows are read and written with row 8 first", () => {
  const field = Field.fromRows(ROWS);
  expect([sq("a7"), sq("d4"), sq("h2"), sq("a1"), 64].map((square) => field.terrainAt(square))).toEqual([
    "forest",
    "hill",
    "rock",
    "open",
    "rock",
  ]);
  expect(field.toRows()).toEqual(ROWS);
  expect(Object.isFrozen(field)).toBe(true);
});

test.each([
  ["seven rows", ROWS.slice(1)],
  ["a row too many at the top", [OPEN, ...ROWS]],
  ["a row too many at the bottom", [...ROWS, OPEN]],
  ["a short row", ROWS.with(2, "...")],
  ["an unknown letter", ROWS.with(2, "W.......")],
  ["a rock on a home row", ROWS.with(7, "...R....")],
])("a field with %s is refused", (_, rows) => {
  expect(problemOf(() => Field.fromRows(rows))).toEqual({ code: "bad-field" });
});
