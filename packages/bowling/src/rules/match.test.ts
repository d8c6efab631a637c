import { describe, expect, test } from "vitest";
import { refusal, times } from "../testing/games.js";
import { Match } from "./match.js";

const after = (rolls, entrants = ["Ada", "Basile"]) =>
  rolls.reduce((match, roll) => match.roll(roll), Match.start(entrants));
const turnOf = ({ turn }) => `${turn.player.name} ${turn.frame} ${turn.ball}`;
const names = (count) => Array.from({ length: count }, (_, index) => `P${index}`);

describe("starting a match", () => {
  test("takes 1 to 12 players, names of 60 characters in any script, and handicaps up to 300", () => {
    expect(Match.start(names(12)).players).toHaveLength(12);
    expect(Match.start([{ name: "🎳".repeat(60), handicap: 300 }])).toMatchObject({
      rules: "traditional",
      players: [{ total: 300 }],
    });
    expect(Match.start(["Ada"], "no-tap").roll(9).players[0].game.score).toBe(10);
  });

  test.each([
    [[], { code: "player-count", count: 0, max: 12 }],
    [names(13), { code: "player-count", count: 13, max: 12 }],
    [["Zoé", "Ada", " Zoe\u0301 "], { code: "duplicate-player", name: "Zoé" }],
    [[" "], { code: "blank-name" }],
    [["a".repeat(61)], { code: "name-too-long", max: 60 }],
    [[{ name: "Ada", handicap: -1 }], { code: "invalid-handicap", max: 300 }],
    [[{ name: "Ada", handicap: 301 }], { code: "invalid-handicap", max: 300 }],
    [[{ name: "Ada", handicap: 1.5 }], { code: "invalid-handicap", max: 300 }],
  ])("refuses %j", (entrants, problem) => {
    expect(refusal(() => Match.start(entrants))).toEqual(problem);
  });
});

test.each([
  [[], "Ada 1 1"],
  [[4], "Ada 1 2"],
  [[10], "Basile 1 1"],
  [[10, 4, 4], "Ada 2 1"],
  [times(20, 10), "Ada 10 3"],
  [times(21, 10), "Basile 10 1"],
])("after %j the turn is %s", (rolls, turn) => {
  expect(turnOf(after(rolls))).toBe(turn);
  expect(after(rolls).isComplete).toBe(false);
});

test("a match ends with its last player's last ball", () => {
  const match = after(times(24, 10));
  expect(match).toMatchObject({ isComplete: true, turn: null });
  expect(refusal(() => match.roll(0))).toEqual({ code: "game-over" });
});

test("the leaders have the highest total, handicap included", () => {
  const leaders = (handicap) =>
    after([10, 3, 4], ["Ada", { name: "Basile", handicap }]).leaders.map(({ name }) => name);
  expect([leaders(2), leaders(3), leaders(4)]).toEqual([["Ada"], ["Ada", "Basile"], ["Basile"]]);
});

test("a player is found by name", () => {
  expect(after([10, 3]).player(" Basile").game.score).toBe(3);
  expect(refusal(() => after([]).player("constructor"))).toEqual({
    code: "unknown-player",
    name: "constructor",
  });
});

test("a correction changes one player's frame, and the turn follows from the frames", () => {
  const match = after([10, 3]).correct("Ada", 1, [8]);
  expect(match.players.map(({ game }) => game.rolls)).toEqual([[8], [3]]);
  expect([turnOf(match), turnOf(match.roll(1))]).toEqual(["Ada 1 2", "Basile 1 2"]);
  expect(match.moves).toEqual([10, 3, { player: "Ada", frame: 1, rolls: [8] }]);
});

test("undo takes back a ball or a correction, down to the start", () => {
  const match = after([10]);
  expect(match.correct("Ada", 1, [1, 1]).undo()).toBe(match);
  expect(refusal(() => match.undo().undo())).toEqual({ code: "nothing-to-undo" });
});

test("a match is replayed from its moves, and remembers each step", () => {
  const moves = [10, { split: 8 }, "foul", { player: "Ada", frame: 1, rolls: [2, 3] }];
  const match = moves.reduce((before, move) => before.play(move), after([]));
  expect(match.moves).toEqual(moves);
  expect(match.history.map(({ players }) => players.map(({ total }) => total).join("-"))).toEqual([
    "0-0",
    "10-0",
    "10-8",
    "10-8",
    "5-8",
  ]);
});
