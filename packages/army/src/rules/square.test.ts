import { expect, test } from "vitest";
import { names, sq } from "../testing/positions.js";
import {
  distance,
  halfTurn,
  isSquare,
  neighboursOf,
  parseSquare,
  ringOf,
  SQUARES,
  squareAt,
  squareName,
  stepFrom,
} from "./square.js";

test("squares run from a1 to h8, and their names read back", () => {
  expect([0, 7, 8, 63].map(squareName)).toEqual(["a1", "h1", "a2", "h8"]);
  expect(SQUARES.map((square) => parseSquare(squareName(square).toUpperCase()))).toEqual(SQUARES);
  expect(["i1", "a9", "a0", ""].map(parseSquare)).toEqual([null, null, null, null]);
});

test("only the 64 whole numbers are squares", () => {
  expect([0, 63, -1, 64, 1.5, "3", "length", null].filter(isSquare)).toEqual([0, 63]);
});

test("there is no square off the field", () => {
  expect([squareAt(0, 0), squareAt(7, 7), squareAt(2, 1)]).toEqual([0, 63, 10]);
  expect([squareAt(-1, 3), squareAt(8, 3), squareAt(3, -1), squareAt(3, 8)]).toEqual([
    null,
    null,
    null,
    null,
  ]);
});

test("distance is columns apart plus rows apart, and neighbours are 1 away", () => {
  expect(distance(sq("b2"), sq("e7"))).toBe(8);
  expect(names(neighboursOf(sq("d4")))).toBe("c4 d3 d5 e4");
  expect(names(neighboursOf(sq("h1")))).toBe("g1 h2");
});

test("rings hold 28, 20, 12 and 4 squares", () => {
  expect([0, 1, 2, 3].map((ring) => SQUARES.filter((square) => ringOf(square) === ring).length)).toEqual([
    28, 20, 12, 4,
  ]);
  expect(halfTurn(sq("b3"))).toBe(sq("g6"));
});

test.each([
  ["towards", "g5", "e4"],
  ["towards", "e1", "d3"],
  ["towards", "f6", "d5"],
  ["away", "g5", "c4"],
  ["away", "b2", "d5"],
])("from d4, a step %s %s follows the longer gap, or goes up or down on a tie", (heading, other, reached) => {
  expect(stepFrom(sq("d4"), heading, sq(other))).toBe(sq(reached));
});
