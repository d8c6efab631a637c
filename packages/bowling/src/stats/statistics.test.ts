import { expect, test } from "vitest";
import { Game, Match, parseGame } from "../index.js";
import { refusal, times } from "../testing/games.js";
import { handicapFor, scoredGame, seriesTotals, statistics, statisticsOverTime, trend } from "./index.js";

const total = (score, player = "Ada", date = null) =>
  scoredGame({ total: score, rules: "traditional" }, { player, date });
const statsOf = (...games) => statistics(games.map((game) => scoredGame(game)))[0];
const outOf = ({ count, chances }) => `${count}/${chances}`;

test("averages drop their fraction, and leave unfinished games out", () => {
  const games = [
    total(140),
    total(90, "__proto__"),
    total(151),
    scoredGame(parseGame("X X"), { player: "Ada" }),
  ];
  expect(statistics(games)).toMatchObject([
    {
      player: "Ada",
      games: 2,
      pinfall: 291,
      average: 145,
      highGame: 151,
      handicap: 67,
      firstBallAverage: null,
      strikes: { percent: null },
    },
    { player: "__proto__", games: 1 },
  ]);
});

test("scoring systems are never mixed", () => {
  const games = [scoredGame(parseGame("9".repeat(12), "no-tap"), { player: "Ada" }), total(100)];
  expect(statistics(games)).toMatchObject([
    { rules: "no-tap", average: 300 },
    { rules: "traditional", average: 100 },
  ]);
});

test("a handicap is exact, and never negative", () => {
  expect([handicapFor(130, { basis: 220, percent: 70 }), handicapFor(250), handicapFor(219)]).toEqual([
    63, 0, 0,
  ]);
  for (const formula of [
    { basis: 301, percent: 90 },
    { basis: 200, percent: 0.9 },
    { basis: 200, percent: 101 },
  ]) {
    expect(refusal(() => handicapFor(100, formula)).code).toBe("invalid-handicap-formula");
  }
});

test.each([
  ["XXX", "3/12", "9/9", "0/10", "1/1"],
  ["XX9", "2/12", "9/9", "0/10", "1/1"],
  ["X72", "1/11", "9/10", "0/10", "1/1"],
  ["X7/", "1/11", "10/10", "0/10", "1/1"],
  ["7/X", "1/11", "10/10", "0/10", "1/1"],
  ["-/7", "0/11", "10/10", "0/10", "1/1"],
  ["72", "0/10", "9/10", "1/10", "0/1"],
])("after nine spares, the tenth frame %s counts every chance", (tenth, ...expected) => {
  const { strikes, spares, opens, cleanGames } = statsOf(parseGame(`${"5/ ".repeat(9)}${tenth}`));
  expect([strikes, spares, opens, cleanGames].map(outOf)).toEqual(expected);
});

test("known pins give conversions and the commonest leaves", () => {
  const left = (...standing) => ({ standing });
  const rolls = [
    left(7, 10),
    1,
    left(10),
    1,
    left(10),
    0,
    { split: 8 },
    2,
    "foul",
    10,
    ...times(6, 10),
    left(10),
  ];
  const stats = statsOf(Game.fromRolls(rolls));
  expect([stats.singlePins, stats.splits].map(outOf)).toEqual(["1/2", "1/2"]);
  expect(stats.firstBallAverage).toBe(103 / 12);
  expect(stats.leaves).toEqual([
    { pins: [10], isSplit: false, count: 3, conversion: { count: 1, chances: 2, percent: 50 } },
    { pins: [7, 10], isSplit: true, count: 1, conversion: { count: 0, chances: 1, percent: 0 } },
  ]);
});

test("figures over time and the trend follow the dates", () => {
  const [ada] = statistics([
    total(160, "Ada", "2026-04-02"),
    total(120, "Ada", "2026-03-09"),
    total(140, "Ada", "2026-03-20"),
    total(100),
    total(110),
  ]);
  const averages = (unit) =>
    statisticsOverTime(ada, unit).map(({ period, average }) => `${period} ${average}`);
  expect(averages("month")).toEqual(["null 105", "2026-03 130", "2026-04 160"]);
  expect(averages("day")).toHaveLength(4);
  expect([trend(ada, 10), trend(ada, 2)]).toEqual([
    [100, 110, 120, 140, 160],
    [105, 140],
  ]);
});

test("a series adds up its finished matches", () => {
  const start = Match.start(["Ada", { name: "Basile", handicap: 5 }]);
  const played = (pins) => times(40, pins).reduce((match, roll) => match.roll(roll), start);
  expect(seriesTotals([played(1), played(2), start.roll(10)])).toEqual([
    { player: "Basile", scores: [20, 40], pinfall: 60, total: 70 },
    { player: "Ada", scores: [20, 40], pinfall: 60, total: 60 },
  ]);
});
