import { beforeEach, expect, test } from "vitest";
import { fillStorage, resetBrowser, tally, tallyFormat } from "../testing/tally.js";
import { GameSession } from "./game-session.js";
import { GameStore } from "./game-store.js";

beforeEach(async () => {
  resetBrowser();
  await new GameStore().write(tally("game"));
});

async function openTab(id = "game") {
  const copies = [];
  const session = new GameSession(new GameStore(), tallyFormat, id, (copy) => copies.push(copy));
  await session.refresh();
  const saved = () => session.state.get().saved;
  const adding = (move) => (from) => ({ ...from, moves: from.moves + move });
  return {
    session,
    copies,
    saved,
    play: (move) => session.play(adding(move)),
    bot: (move, from = saved()) => session.playAutomatic(from, adding(move)(from)),
  };
}

const settle = (...tabs) => Promise.all(tabs.map(({ session }) => session.refresh()));
const stored = async () => (await new GameStore().records()).map(({ moves }) => moves).sort();

test("quick moves show at once and are all stored", async () => {
  const tab = await openTab();
  tab.play("a");
  await Promise.resolve();
  tab.play("b");
  tab.play("c");
  expect(tab.saved().moves).toBe("abc");
  await settle(tab);
  expect(await stored()).toEqual(["abc"]);
});

test("a move made during a read is not undone by it", async () => {
  const tab = await openTab();
  const reading = tab.session.refresh();
  tab.play("a");
  await reading;
  expect(tab.saved().moves).toBe("a");
});

test("a refused move changes nothing", async () => {
  const tab = await openTab();
  const before = tab.saved();
  expect(() =>
    tab.session.play(() => {
      throw new Error("Illegal");
    }),
  ).toThrow("Illegal");
  await settle(tab);
  expect(tab.saved()).toBe(before);
});

test("two tabs that take turns build one game", async () => {
  const [left, right] = [await openTab(), await openTab()];
  left.play("a");
  await settle(left);
  await settle(right);
  right.play("b");
  await settle(right);
  expect(await stored()).toEqual(["ab"]);
});

test("when two tabs move at once, the later one's moves are kept in a copy", async () => {
  const [left, right] = [await openTab(), await openTab()];
  left.play("a");
  right.play("b");
  right.bot("c");
  await settle(left, right);
  expect(await stored()).toEqual(["a", "bc"]);
  expect(right.saved().moves).toBe("a");
  expect((await openTab(right.copies[0])).saved().moves).toBe("bc");
});

test.each([
  ["the same move by two people", "play", "a"],
  ["a bot's move, even a different one", "bot", "b"],
])("%s is played once, with no copy", async (_, who, second) => {
  const [left, right] = [await openTab(), await openTab()];
  left[who]("a");
  right[who](second);
  await settle(left, right);
  expect(await stored()).toEqual(["a"]);
  expect(right.saved().moves).toBe("a");
});

test("a bot's move for a state that has passed is dropped", async () => {
  const tab = await openTab();
  const before = tab.saved();
  tab.play("a");
  expect(tab.bot("b", before)).toBe(false);
  expect(tab.saved().moves).toBe("a");
});

test("moves held in memory survive a conflict met by the bot", async () => {
  const [left, right] = [await openTab(), await openTab()];
  const makeRoom = fillStorage();
  right.play("b");
  await settle(right);
  makeRoom();
  left.play("a");
  await settle(left);
  right.bot("c");
  await settle(right);
  expect(await stored()).toEqual(["a", "bc"]);
});

test("an unreadable record is reported and left as it is", async () => {
  const record = { moves: 7 };
  await new GameStore().write({ ...tally("bad"), record });
  const tab = await openTab("bad");
  tab.play("a");
  await settle(tab);
  expect(tab.session.state.get()).toMatchObject({ status: "unreadable", record });
  expect((await new GameStore().read("bad")).record).toEqual(record);
});

test("a game deleted elsewhere goes missing", async () => {
  const tab = await openTab();
  await new GameStore().remove(["game"]);
  await settle(tab);
  expect(tab.session.state.get()).toEqual({ status: "missing" });
});
