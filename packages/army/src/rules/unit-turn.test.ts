import { describe, expect, test } from "vitest";
import { dwarf, elf, lives, position, sq, types } from "../testing/positions.js";
import { squareName } from "./square.js";

const mage = (at, changes) => dwarf(at, { skill: "mage", ...changes });

test("a unit that stays and does nothing waits, and one that only moves does not", () => {
  const battle = position([dwarf("d4"), elf("h8")]);
  expect(battle.play("d4").events).toMatchObject([{ type: "waited", unit: { id: 0, acted: true } }]);
  expect(types(battle.play("d4-d5"))).toEqual(["moved"]);
});

describe("spells", () => {
  test("a fireball ignores cover, and burns friends and foes beside the target, but not the caster", () => {
    const units = [mage("d4"), elf("d5"), elf("d6"), dwarf("c5", { weapon: "axe-and-shield" }), elf("e6")];
    const outcome = position(units, { terrain: { F: "d5 d6", H: "d4" } }).play("d4 fireball d5");
    expect(lives(outcome.battle)).toEqual({ d4: 19, d5: 5, d6: 9, c5: 13, e6: 12 });
    expect(outcome.events).toMatchObject([
      { type: "cast", spell: { id: "fireball" }, unit: { casts: 1 }, target: { id: 1 } },
      { parts: [{ source: "spell", amount: 7 }] },
      { parts: [{ source: "splash", amount: 3 }] },
      { parts: [{ source: "splash", amount: 3 }] },
    ]);
  });

  test("roots hold the target until the end of its next turn", () => {
    const rooting = position([mage("d4"), elf("d6"), elf("d7")]).play("d4 roots d6");
    expect(types(rooting)).toEqual(["cast", "damaged", "rooted"]);
    expect(rooting.battle.unitAt(sq("d6"))).toMatchObject({ life: 6, rooted: true });
    expect(rooting.battle.play("d7").battle.unitAt(sq("d6")).rooted).toBe(true);
    expect(rooting.battle.play("d6 x d4").battle.unitAt(sq("d6")).rooted).toBe(false);
  });

  test("the dead are not rooted", () => {
    expect(types(position([mage("d4"), elf("d6", { life: 6 })]).play("d4 roots d6"))).toEqual([
      "cast",
      "damaged",
      "died",
      "won",
    ]);
  });

  test("mend gives back up to 8 life, to a friend or to the caster where it ends its move", () => {
    const battle = position([mage("d4", { life: 16 }), dwarf("d6", { life: 1 }), elf("h8")]);
    expect(battle.play("d4 mend d6").events.slice(1)).toMatchObject([
      { type: "healed", amount: 8, unit: { life: 9 } },
    ]);
    const self = battle.play("d4-a4 mend a4");
    expect(self.events[2].amount).toBe(3);
    expect(self.battle.unitAt(sq("a4"))).toMatchObject({ life: 19, casts: 1, acted: true });
  });
});

describe("a taunt", () => {
  const storm = (units, action, terrain) =>
    position(units, { terrain })
      .play(action)
      .events.find(({ type }) => type === "stormed")
      ?.path.map(squareName)
      .join(" ");

  test.each([
    [49, "d7 d6"],
    [50, "d7 d6 d5"],
    [59, "d7 d6 d5"],
    [60, "d7 d6 d5 d4"],
  ])("draws an elf of %i kg along %s", (measure, path) =>
    expect(storm([dwarf("d2"), elf("d7", { measure })], "d2 ! d7")).toBe(path),
  );

  test.each([
    [140, "d2 d3"],
    [139, "d2 d3 d4"],
    [130, "d2 d3 d4"],
    [129, "d2 d3 d4 d5"],
  ])("draws a dwarf of %i cm along %s", (measure, path) =>
    expect(storm([elf("d7"), dwarf("d2", { measure })], "d7 ! d2")).toBe(path),
  );

  test("is followed step by step, whatever the roots, the ground or the neighbours", () => {
    const units = [dwarf("b2"), elf("e4", { measure: 60, rooted: true }), dwarf("d5")];
    expect(storm(units, "b2 ! e4", { H: "d4 d3" })).toBe("e4 d4 d3 c3");
  });

  test("stops at a rock or a unit", () => {
    expect(storm([dwarf("d2"), elf("d7")], "d2 ! d7", { R: "d5" })).toBe("d7 d6");
    expect(storm([dwarf("d2"), elf("d7")], "d2-d5 ! d7")).toBe("d7 d6");
    expect(storm([dwarf("d2"), elf("d7"), elf("d6")], "d2 ! d7")).toBeUndefined();
  });

  test("leaves its victim fuming until the end of its next turn, moved or not", () => {
    const outcome = position([dwarf("d4"), elf("d5")]).play("d4 ! d5");
    expect(outcome.events).toMatchObject([
      { type: "taunted", unit: { id: 0 }, target: { id: 1 } },
      { type: "fuming", unit: { fuming: true } },
    ]);
    expect(outcome.battle.play("d5").battle.unitAt(sq("d5")).fuming).toBe(false);
  });

  test("understates a height and overstates a weight, differently from turn to turn", () => {
    const first = position([dwarf("d4"), elf("d5")]).play("d4 ! d5");
    expect(first.events[0].taunt).toEqual({ kind: "weight", quoted: 66, actual: 55, variant: 55 });
    expect(first.battle.play("d5 ! d4").events[0].taunt).toEqual({
      kind: "height",
      quoted: 99,
      actual: 135,
      variant: 136,
    });
  });
});
