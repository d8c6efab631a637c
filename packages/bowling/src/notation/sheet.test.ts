import { expect, test } from "vitest";
import { Game } from "../rules/game.js";
import { parseGame } from "./parse.js";
import { keypad, scoreSheet } from "./sheet.js";

test("a sheet has the marks, the splits and the settled totals", () => {
  const [first, second, third] = scoreSheet(parseGame("X (8)/ F"));
  const box = (mark, isSplit = false) => ({ mark, isSplit });
  expect(first).toEqual({ number: 1, boxes: [box("X"), box("")], total: 20 });
  expect(second).toEqual({ number: 2, boxes: [box("8", true), box("/")], total: 30 });
  expect(third).toEqual({ number: 3, boxes: [box("F"), box("")], total: null });
});

test("the tenth frame has a third box only where there are extra balls", () => {
  expect(scoreSheet(Game.start())[9].boxes).toHaveLength(3);
  expect(scoreSheet(Game.start("current-frame"))[9].boxes).toHaveLength(2);
});

test("the keypad offers the legal counts under their marks", () => {
  const marks = (game) =>
    keypad(game)
      .map(({ mark }) => mark)
      .join("");
  expect([marks(Game.start()), marks(parseGame("7")), marks(Game.start("no-tap"))]).toEqual([
    "-123456789X",
    "-12/",
    "-12345678XX",
  ]);
  expect(keypad(parseGame("X".repeat(12)))).toEqual([]);
});
