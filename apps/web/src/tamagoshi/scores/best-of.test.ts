import { Game } from "@recre/tamagoshi";
import { toRecord } from "@recre/tamagoshi/record";
import { expect, test, vi } from "vitest";
import { bestOf } from "./best-of.js";

test("unreadable and unfinished games are left out of the best scores", () => {
  const startedAt = "2027-03-14T10:00:00Z";
  const game = Game.start({ names: ["Kiwi"], seed: 1, lifetime: 1 });
  const records = [
    { format: "recre/tamagoshi", version: 99 },
    toRecord({ id: "open", startedAt, game }),
    toRecord({ id: "over", startedAt, game: game.play({ feed: 0, play: 0 }).game }),
  ];
  const progress = vi.fn();
  expect(bestOf(records, progress)).toMatchObject([{ id: "over", score: 100, games: 1 }]);
  expect(progress).toHaveBeenLastCalledWith(2 / 3);
});
