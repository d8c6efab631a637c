import { beforeEach, expect, test, vi } from "vitest";
import { fillStorage, resetBrowser, tally } from "../testing/tally.js";
import { GameStore } from "./game-store.js";

beforeEach(resetBrowser);

const ids = async (store, game) => (await store.list(game)).map(({ id }) => id);

test("lists the last played first, and an imported game by its start", async () => {
  const store = new GameStore();
  await store.write(tally("played"));
  await store.addAll([tally("old", "", "2019-01-01T00:00:00Z"), tally("__proto__")]);
  expect(await ids(new GameStore())).toEqual(["played", "__proto__", "old"]);
  expect(await ids(store, "army")).toEqual([]);
});

test("lists a game played elsewhere by its day, then by its start", async () => {
  const store = new GameStore();
  const bowledOn = (day, { listing, record }) => ({ listing: { ...listing, day }, record });
  await store.addAll([
    bowledOn("2018-05-01", tally("a", "", "2022-01-01T00:00:01Z")),
    bowledOn("2018-05-01", tally("b", "", "2022-01-01T00:00:02Z")),
    bowledOn("2021-05-01", tally("c", "", "2022-01-01T00:00:00Z")),
    tally("in 2020"),
  ]);
  expect(await ids(store)).toEqual(["c", "in 2020", "b", "a"]);
});

test("reads many records in a few requests, and a few without those of another game", async () => {
  const store = new GameStore();
  const entries = Array.from({ length: 300 }, (_, index) => tally(String(index + 100)));
  const battles = [entries[0], entries[299]];
  for (const { listing } of battles) listing.game = "army";
  await store.addAll(entries);
  const [get, getAll] = ["get", "getAll"].map((method) => vi.spyOn(IDBObjectStore.prototype, method));
  expect(await store.records("bowling")).toEqual(entries.slice(1, -1).map(({ record }) => record));
  expect(get).not.toHaveBeenCalled();

  getAll.mockClear();
  expect(await store.records("army")).toEqual(battles.map(({ record }) => record));
  expect(getAll.mock.contexts.map(({ name }) => name)).toEqual(["listings"]);
});

test("refuses a write from a stale revision", async () => {
  const store = new GameStore();
  const first = await store.write(tally("a"));
  await store.write(tally("a", "x"), first);
  expect(await store.write(tally("a", "y"), first)).toBeUndefined();
  expect(await store.records()).toEqual([tally("a", "x").record]);
});

test("a bulk add skips known and repeated ids, over several batches", async () => {
  const store = new GameStore();
  await store.write(tally("7", "kept"));
  const entries = Array.from({ length: 300 }, (_, index) => tally(String(index)));
  const progress = vi.fn();
  expect(await store.addAll([...entries, tally("8", "repeated")], progress)).toBe(299);
  expect(progress.mock.calls).toEqual([[250 / 299], [1]]);
  expect((await store.read("7")).record.moves).toBe("kept");
  expect((await store.read("8")).record.moves).toBe("");
  expect(await store.records()).toHaveLength(300);
});

test("holds games in memory while storage is full, and stores them once there is room", async () => {
  const store = new GameStore();
  await store.write(tally("old"));
  const revision = await store.write(tally("a"));
  const makeRoom = fillStorage();
  await store.write(tally("a", "xy"), await store.write(tally("a", "x"), revision));
  expect(await store.addAll([tally("b")])).toBe(1);
  expect(store.trouble.get()).toBe("full");
  expect((await store.read("a")).record.moves).toBe("xy");

  makeRoom();
  await store.remove(["old"]);
  expect(store.trouble.get()).toBeUndefined();
  expect(await new GameStore().records()).toEqual([tally("a", "xy").record, tally("b").record]);
});

test("works in memory when storage is blocked", async () => {
  vi.stubGlobal("indexedDB", undefined);
  const store = new GameStore();
  await store.write(tally("a"));
  await store.write(tally("b"));
  expect(await store.write(tally("a", "stale"))).toBeUndefined();
  await store.remove(["b"]);
  expect(store.trouble.get()).toBe("blocked");
  expect(await store.records()).toEqual([tally("a").record]);
});
