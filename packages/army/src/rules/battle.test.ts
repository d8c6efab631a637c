import { describe, expect, test } from "vitest";
import { dwarf, elf, lives, names, position, problemOf, sq, types } from "../testing/positions.js";
import { SQUARES } from "./square.js";

const after = (battle, ...actions) =>
  actions.reduce((current, action) => current.play(action).battle, battle);

describe("rounds", () => {
  test("sides alternate, the larger uses its last units in a row, and the other opens the next round", () => {
    let battle = position([dwarf("a1"), dwarf("b1"), dwarf("c1"), elf("h8")]);
    const turns = ["a1", "h8", "b1", "c1"].map((action) => {
      battle = after(battle, action);
      return `${battle.round} ${battle.turn} ${names(battle.readyUnits().map(({ square }) => square))}`;
    });
    expect(turns).toEqual(["2 north h8", "2 south b1 c1", "2 south c1", "3 north h8"]);
    expect(battle.turnsPlayed).toBe(4);
    expect(battle.units.some(({ acted }) => acted)).toBe(false);
  });

  test("killing the last unit that had yet to act ends the round", () => {
    const outcome = position([dwarf("d4"), elf("d5", { life: 1 }), elf("h8", { acted: true })]).play(
      "d4 x d5",
    );
    expect(outcome.events.at(-1)).toEqual({ type: "round-began", round: 3, opener: "north" });
  });

  test("killing the last enemy ends the battle", () => {
    const { battle, events } = position([elf("d5"), elf("a8"), dwarf("d4", { life: 1 })]).play("d5 x d4");
    expect(events.at(-1)).toMatchObject({ type: "won", side: "north", people: { id: "elves" } });
    expect([battle.winner, battle.round, battle.legalActions()]).toEqual(["north", 2, []]);
    expect(problemOf(() => battle.play("a8"))).toEqual({ code: "battle-over" });
  });
});

describe("the mist", () => {
  const inRound = (round, units = [dwarf("a4"), elf("d5")]) => position(units, { round });

  test.each([
    [4, 0, 5, 28],
    [5, 28, 7, 20],
    [6, 28, 7, 20],
    [7, 48, 9, 12],
    [9, 60, 11, 4],
  ])("in round %i covers %i squares, and in round %i takes %i more", (round, covered, next, more) => {
    const battle = inRound(round);
    expect(SQUARES.filter((square) => battle.isMisty(square))).toHaveLength(covered);
    expect([battle.nextMist.round, battle.nextMist.squares.length]).toEqual([next, more]);
  });

  test("covers everything from round 11", () => {
    expect([SQUARES.every((square) => inRound(11).isMisty(square)), inRound(11).nextMist]).toEqual([
      true,
      null,
    ]);
  });

  test("is announced only in the rounds in which it spreads", () => {
    const lastTurnOf = (round) => after(inRound(round, [dwarf("d4"), elf("d5")]), "d4").play("d5");
    expect(lastTurnOf(4).events.at(-1)).toEqual({
      type: "mist-spread",
      squares: inRound(4).nextMist.squares,
    });
    expect([5, 11].map((round) => lastTurnOf(round).events.at(-1).type)).toEqual([
      "round-began",
      "round-began",
    ]);
  });

  test("bites only a unit that ends its own turn in it", () => {
    expect(inRound(5).play("a4").events[1]).toMatchObject({
      unit: { life: 12 },
      parts: [{ source: "mist", amount: 4 }],
    });
    expect(lives(after(inRound(5), "a4-b4")).b4).toBe(16);
    expect(lives(after(inRound(5, [elf("d5"), dwarf("a4")]), "d5")).a4).toBe(16);
  });

  test("does not bite the winner, but can lose the battle", () => {
    const battle = inRound(5, [dwarf("a4", { life: 1 }), elf("a5", { life: 1 })]);
    expect(types(battle.play("a4 x a5"))).toEqual(["attacked", "damaged", "died", "won"]);
    expect([after(battle, "a4 x a5").winner, after(battle, "a4").winner]).toEqual(["south", "north"]);
  });
});

describe("threats", () => {
  const threatened = (units, terrain) => position(units, { terrain }).threats("south");
  const squares = (threats) => names(threats.map(({ square }) => square));

  test("are the squares that an enemy can hit after moving, even if it has acted", () => {
    const axe = dwarf("h8", { side: "north", acted: true });
    expect(squares(threatened([dwarf("a1"), axe]))).toBe("d8 e7 e8 f6 f7 f8 g5 g6 g7 g8 h4 h5 h6 h7");
  });

  test("leave out rocks and the enemy's own squares, and say who threatens", () => {
    const units = [dwarf("f8"), elf("h8", { rooted: true }), elf("h7", { rooted: true })];
    const threats = threatened(units, { R: "g7" });
    expect(squares(threats)).toBe("f7 f8 g6 g8 h5 h6");
    expect(
      ["f8", "g8"].map((at) => threats.find(({ square }) => square === sq(at)).by.map(({ id }) => id)),
    ).toEqual([[1], [1, 2]]);
  });

  test("count spells while casts remain, and a longbow's blind spot", () => {
    const onRow8 = (changes) =>
      squares(threatened([dwarf("a1"), elf("h8", { rooted: true, ...changes })]))
        .match(/.8/g)
        .join(" ");
    expect(onRow8({ skill: "mage" })).toBe("d8 e8 f8 g8");
    expect(onRow8({ skill: "mage", casts: 0 })).toBe("f8 g8");
    expect(onRow8({ weapon: "longbow" })).toBe("c8 d8 e8");
  });
});
