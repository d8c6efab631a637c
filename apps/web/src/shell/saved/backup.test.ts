import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { unpack } from "../../shared/worker/parcels.js";
import { checkBackup, readJsonFile, writeBackup } from "./backup.js";
import { match } from "./testing/match.js";

async function check(text, records = []) {
  const stored = new Map(records.map((record) => [record.id, record]));
  const { parcels, ...rest } = await checkBackup({ file: new Blob([text]), stored }, () => {});
  return { ...rest, games: (await unpack(parcels)).map(({ record }) => record) };
}

test("a version 1 backup is read whole, and written back the same", async () => {
  const text = readFileSync(new URL("fixtures/backup-v1.json", import.meta.url), "utf8");
  const { games, preferences, refused } = await check(text);
  expect(refused).toEqual([]);
  expect(games.map(({ format }) => format).sort()).toEqual([
    "recre/army",
    "recre/bowling",
    "recre/tamagoshi",
  ]);
  expect(JSON.parse(writeBackup(games, preferences))).toEqual(JSON.parse(text));
});

test("a backup is restored past an unreadable game, and a second time adds nothing", async () => {
  const text = writeBackup([match("a", [1]), match("bad", [7, 7]), match("b", [2])], { theme: "dark" });
  const mine = match("a", [9]);
  const first = await check(text, [mine]);
  expect(first).toMatchObject({
    games: [{ id: expect.not.stringMatching(/^a$/), moves: [1] }, match("b", [2])],
    known: 0,
    refused: [{ position: 2, cause: { en: expect.stringMatching(/move 2/i) } }],
    preferences: { theme: "dark" },
  });
  expect(await check(text, [mine, ...first.games])).toMatchObject({ games: [], known: 2 });
});

test("two different games with one id in a backup are both kept, and two equal ones once", async () => {
  const { games, known } = await check(writeBackup([match("a", [1]), match("a", [2]), match("a", [1])], {}));
  expect([games.map(({ moves }) => moves), known]).toEqual([[[1], [2]], 1]);
});

test.each([
  [{ version: 2, games: [] }, "later version"],
  [{ version: 1, games: {} }, "damaged"],
  [{ format: "recre/chess" }, "not a game saved"],
])("the backup %j is refused", async (fields, cause) => {
  await expect(check(JSON.stringify({ format: "recre/backup", ...fields }))).rejects.toThrow(cause);
});

test("a game's file may be 1 MiB, a backup 64", async () => {
  const file = (json, size) => new Blob([JSON.stringify(json).padEnd(size)]);
  const backup = { format: "recre/backup" };
  expect(await readJsonFile(file({}, 2 ** 20))).toEqual({});
  await expect(readJsonFile(file({}, 2 ** 20 + 1))).rejects.toThrow("too large");
  expect(await readJsonFile(file(backup, 2 ** 20 + 1))).toEqual(backup);
  await expect(readJsonFile({ size: 2 ** 26 + 1 })).rejects.toThrow("too large");
});

test("a file may start with a byte order mark, but not stop short, whatever its size", async () => {
  expect(await readJsonFile(new Blob(["\uFEFF{}"]))).toEqual({});
  await expect(readJsonFile(new Blob(['{"format":']))).rejects.toThrow("cut short");
  await expect(readJsonFile(new Blob(['{"games":['.padEnd(2 ** 21)]))).rejects.toThrow("cut short");
});
