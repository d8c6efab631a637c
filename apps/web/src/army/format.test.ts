import { Game } from "@recre/army";
import { describe, expect, it } from "vitest";
import { format } from "./format.js";
import { playedOut } from "./testing/games.js";

const summaryOf = (game: Game) => format.summarize({ id: "a", startedAt: "2026-03-01T10:00:00.000Z", game });

describe("a battle's summary", () => {
  it("names the armies and the bot's level", () => {
    expect(summaryOf(Game.start({ seed: 1, north: { player: "hard" } }))).toMatchObject({
      finished: false,
      title: { en: "Dwarves vs Elves (Hard)", fr: "Nains contre Elfes (Difficile)" },
      detail: { en: expect.stringMatching(/^Round 1 · \d vs \d$/) },
    });
  });

  it("gives the verdict from the side of the person who faces a bot", () => {
    const game = playedOut(Game.start({ seed: 1, south: { player: "easy" }, north: { player: "human" } }));
    const verdict = game.battle.winner === "north" ? "Victory" : "Defeat";
    expect(summaryOf(game)).toMatchObject({
      finished: true,
      detail: { en: `${verdict} · ${game.battle.round} rounds` },
    });
  });

  it("tells two armies of one people apart", () => {
    const side = { player: "human", people: "elves" } as const;
    const { title, detail } = summaryOf(playedOut(Game.start({ seed: 1, south: side, north: side })));
    expect(title.en).toBe("Elves South vs Elves North");
    expect(detail.en).toMatch(/^Elves (South|North) win/);
  });
});
