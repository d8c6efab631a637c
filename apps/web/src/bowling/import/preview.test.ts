import { expect, test } from "vitest";
import { unpack } from "../../shared/worker/parcels.js";
import { buildPreview } from "./preview.js";

const GAME = "Ana: X X X X X X X X X XXX\n";

const preview = (source: Blob | string, records: unknown[] = []) =>
  buildPreview({ source, records, rules: "traditional", locale: "en-GB" }, () => {});

test("equal games in one file are all kept, in order, across parcels", async () => {
  const { parcels, games, newCount } = await preview(new Blob([GAME.repeat(1001)]));
  const listings = (await unpack(parcels)).map(({ listing }) => listing);
  const times = listings.map(({ startedAt }) => startedAt);
  expect([newCount, games.length, new Set(listings.map(({ id }) => id)).size]).toEqual([1001, 20, 1001]);
  expect(times).toEqual([...new Set(times)].sort());
});

test("a file that has grown brings only its new games", async () => {
  const records = (await unpack((await preview(GAME.repeat(2))).parcels)).map(({ record }) => record);
  expect(await preview(GAME.repeat(3), records)).toMatchObject({ gameCount: 3, newCount: 1 });
});

test("deleting one of two equal games, then importing again, brings it back", async () => {
  const [, kept] = await unpack((await preview(GAME.repeat(2))).parcels);
  const entries = await unpack((await preview(GAME.repeat(2), [kept?.record])).parcels);
  expect(entries).toHaveLength(1);
  expect(entries[0]?.listing.id).not.toBe(kept?.listing.id);
});
