import { Match, parseGame } from "@recre/bowling";
import { toImports, toRecord } from "@recre/bowling/record";
import { scoredGame } from "@recre/bowling/stats";
import { expect, test } from "vitest";
import { buildReport } from "./report.js";

const NOW = "2026-03-25T19:00:00.000Z";

function gamesOn(days: number) {
  const games = Array.from({ length: days }, (_, day) =>
    scoredGame(parseGame(`${"9/ ".repeat(10)}9`), {
      date: new Date(Date.UTC(2026, 0, day + 1)).toISOString().slice(0, 10),
    }),
  );
  return toImports(games, NOW).map(toRecord);
}

test("an unreadable record is counted apart, and an unfinished match not at all", () => {
  const unfinished = toRecord({ id: "a", startedAt: NOW, match: Match.start(["Ana"]).roll(10) });
  expect(buildReport([{ format: "recre/bowling" }, unfinished, ...gamesOn(2)], () => {})).toMatchObject({
    unreadable: 1,
    players: [
      { player: null, average: 190, scores: [190, 190], firstDate: "2026-01-01", lastDate: "2026-01-02" },
    ],
  });
});

test("rates go by day, then by month once the days are too many to draw", () => {
  const periods = (days: number) => buildReport(gamesOn(days), () => {}).players[0]?.periods;
  expect(periods(40)).toHaveLength(40);
  expect(periods(41)).toEqual([
    { period: "2026-01", strikes: 0, spares: 100 },
    { period: "2026-02", strikes: 0, spares: 100 },
  ]);
});
