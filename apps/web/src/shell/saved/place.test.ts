import { expect, test } from "vitest";
import { place } from "./place.js";
import { match } from "./testing/match.js";

const among = (json, ...records) => place(json, async (id) => records.find((record) => record.id === id));

test("a new game keeps its id, and so does one that is already stored", async () => {
  const kept = { copied: false, entry: { record: match("a", [7]) } };
  expect(await among(match("a", [7]))).toMatchObject(kept);
  expect(await among(match("a", [7]), match("a", [7]))).toMatchObject(kept);
});

test("the same game, stored at another time, is not copied", async () => {
  const stored = { ...match("a", [7]), startedAt: "2027-01-01T00:00:00.000Z" };
  expect(await among(match("a", [7]), stored)).toMatchObject({ copied: false });
});

test("another version of a stored game becomes one copy, until that copy is played on", async () => {
  const [mine, theirs] = [match("a", [1]), match("a", [2])];
  const copy = await among(theirs, mine);
  const { id } = copy.entry.listing;
  expect([copy.copied, copy.entry.record]).toEqual([true, match(id, [2])]);
  expect(await among(theirs, mine, copy.entry.record)).toEqual(copy);
  expect((await among(theirs, mine, match(id, [2, 3]))).entry.listing.id).not.toBeOneOf(["a", id]);
});

test.each([null, [], 7, {}, { format: "recre/chess" }])("%j is not a saved game", async (json) => {
  await expect(among(json)).rejects.toThrow("not a game saved by Récré");
});
