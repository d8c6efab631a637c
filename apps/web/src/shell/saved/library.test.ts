import { beforeEach, expect, test } from "vitest";
import { GameStore } from "../../shared/storage/game-store.js";
import { resetBrowser, tally, tallyFormat } from "../../shared/testing/tally.js";
import { Library, readJsonFile } from "./library.js";

let store: GameStore;
let library: Library;

function useNewDevice() {
  resetBrowser();
  store = new GameStore();
  library = new Library(store, async () => tallyFormat);
}

beforeEach(useNewDevice);

const stored = async () => (await store.records()).map(({ moves }) => moves).sort();
const restore = (backup) => library.restore(backup, () => {});

test("opening a game twice stores it once", async () => {
  await library.open(tally("a", "x").record);
  expect(await library.open(tally("a", "x").record)).toMatchObject({ copied: false, listing: { id: "a" } });
  expect(await stored()).toEqual(["x"]);
});

test("another version of a stored game becomes one copy, however often it is opened", async () => {
  await store.write(tally("a", "mine"));
  const copy = await library.open(tally("a", "theirs").record);
  expect(copy.copied).toBe(true);
  expect(await library.open(tally("a", "theirs").record)).toEqual(copy);
  expect(await stored()).toEqual(["mine", "theirs"]);

  const { listing } = await store.read(copy.listing.id);
  await store.write(tally(listing.id, "theirs, played on"), listing.revision);
  await library.open(tally("a", "theirs").record);
  expect(await stored()).toEqual(["mine", "theirs", "theirs, played on"]);
});

test.each([null, [], 7, {}, { format: "recre/chess" }])("%j is not a saved game", async (json) => {
  await expect(library.open(json)).rejects.toThrow("not a game saved by Récré");
});

test("a backup holds everything, and restoring it twice adds nothing more", async () => {
  const unreadable = { ...tally("bad", "", "2019-01-01T00:00:00Z"), record: { format: "recre/bowling" } };
  await store.addAll([tally("a", "x"), tally("b", "y"), unreadable]);
  const backup = await library.backUp({ theme: "dark" });
  useNewDevice();
  await store.write(tally("a", "mine"));
  const rest = { refused: [{ position: 3, error: new Error("No moves") }], preferences: { theme: "dark" } };
  expect(await restore(backup)).toEqual({ added: 2, known: 0, ...rest });
  expect(await restore(backup)).toEqual({ added: 0, known: 2, ...rest });
  expect(await stored()).toEqual(["mine", "x", "y"]);
});

test("two different games with one id in a backup are both kept", async () => {
  await restore({ version: 1, games: [tally("a", "x").record, tally("a", "y").record] });
  expect(await stored()).toEqual(["x", "y"]);
});

test("a later or damaged backup is refused", async () => {
  await expect(restore({ version: 2, games: [] })).rejects.toThrow("later version");
  await expect(restore({ version: 1, games: {} })).rejects.toThrow("damaged");
});

test("a game's file may be 1 MiB, a backup 64", async () => {
  const file = (json, size) => new Blob([JSON.stringify(json).padEnd(size)]);
  const backup = { format: "recre/backup" };
  expect(await readJsonFile(file({}, 2 ** 20))).toEqual({});
  await expect(readJsonFile(file({}, 2 ** 20 + 1))).rejects.toThrow("too large");
  expect(await readJsonFile(file(backup, 2 ** 20 + 1))).toEqual(backup);
  await expect(readJsonFile({ size: 2 ** 26 + 1 })).rejects.toThrow("too large");
});

test("a file may start with a byte order mark, but not stop short", async () => {
  expect(await readJsonFile(new Blob(["\uFEFF{}"]))).toEqual({});
  await expect(readJsonFile(new Blob(['{"format":']))).rejects.toThrow("cut short");
});
