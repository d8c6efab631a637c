import { describe, expect, test } from "vitest";
import { extendContent } from "../content/extend.js";
import { dwarf, elf, lives, position, sq, types } from "../testing/positions.js";
import { trolls } from "../testing/trolls.js";

const content = extendContent(trolls);
const hit = (units, action, terrain) => {
  const { parts, amount } = position(units, { terrain, content })
    .play(action)
    .events.find(({ type }) => type === "damaged");
  return { ...Object.fromEntries(parts.map((part) => [part.source, part.amount])), total: amount };
};

describe("a weapon hit", () => {
  test("does the weapon's damage, and nobody strikes back", () => {
    const outcome = position([dwarf("d4"), elf("d5")]).play("d4 x d5");
    expect(lives(outcome.battle)).toEqual({ d4: 16, d5: 6 });
    expect(outcome.events).toMatchObject([
      { type: "attacked", unit: { id: 0 }, target: { id: 1, life: 12 } },
      { type: "damaged", unit: { id: 1, life: 6 }, amount: 6, parts: [{ source: "weapon", amount: 6 }] },
    ]);
  });

  test("does more from a hill and less into a forest, but not the other way round", () => {
    expect(hit([dwarf("d3"), elf("d5")], "d3-d4 x d5", { H: "d4", F: "d5" })).toEqual({
      weapon: 6,
      hill: 1,
      forest: -1,
      total: 6,
    });
    expect(hit([dwarf("d4"), elf("d5")], "d4 x d5", { F: "d4", H: "d5" })).toEqual({ weapon: 6, total: 6 });
  });

  test("is weakened by a shield and by the attacker's temper", () => {
    const units = [elf("d5", { fuming: true }), dwarf("d4", { weapon: "axe-and-shield" })];
    expect(hit(units, "d5 x d4")).toEqual({ weapon: 6, temper: -2, armour: -1, total: 3 });
  });

  test("counts a skill's damage and armour", () => {
    const units = [
      elf("d5", { skill: "champion" }),
      dwarf("d4", { weapon: "axe-and-shield", skill: "champion" }),
    ];
    expect(hit(units, "d5 x d4")).toEqual({ weapon: 6, skill: 2, armour: -3, total: 5 });
  });

  test("does at least 1", () => {
    const units = [
      elf("d7", { weapon: "longbow", fuming: true, measure: 60 }),
      dwarf("d4", { weapon: "axe-and-shield", skill: "champion" }),
    ];
    expect(hit(units, "d7 x d4", { F: "d4" })).toEqual({
      weapon: 5,
      temper: -3,
      forest: -1,
      armour: -3,
      minimum: 3,
      total: 1,
    });
  });

  test("takes life down to 0 and no lower", () => {
    const outcome = position([dwarf("d4"), elf("d5", { life: 2 }), elf("h8")]).play("d4 x d5");
    expect(outcome.events.slice(1)).toMatchObject([
      { amount: 6, unit: { life: 0 } },
      { type: "died", unit: { id: 1 } },
    ]);
    expect(lives(outcome.battle)).toEqual({ d4: 16, h8: 12 });
  });
});

describe("a charge", () => {
  const rider = (at, weapon = "great-axe") => dwarf(at, { skill: "rider", weapon });

  test("needs a rider that ends 3 squares from where it began", () => {
    expect(hit([rider("d1"), elf("d5")], "d1-d4 x d5")).toEqual({ weapon: 6, charge: 3, total: 9 });
    expect(hit([rider("d2"), elf("d5")], "d2-d4 x d5", { R: "d3" }).total).toBe(6);
    expect(hit([dwarf("d1"), elf("d5")], "d1-d4 x d5").total).toBe(6);
  });

  test("counts for a bow, but not for a thrown axe", () => {
    expect(hit([elf("d8", { skill: "rider" }), dwarf("d3")], "d8-d5 x d3").charge).toBe(3);
    expect(hit([rider("d1", "throwing-axe"), elf("d5")], "d1-d4 x d5").charge).toBe(3);
    expect(hit([rider("d1", "throwing-axe"), elf("d6")], "d1-d4 x d6").charge).toBeUndefined();
  });

  test("counts for a longbow up to reach 4, but not at reach 5", () => {
    const archer = elf("h8", { weapon: "longbow", skill: "rider" });
    expect(hit([archer, dwarf("h1")], "h8-h5 x h1").charge).toBe(3);
    expect(hit([archer, dwarf("g1")], "h8-h5 x g1").charge).toBeUndefined();
  });
});

describe("a horn bow", () => {
  const archer = elf("d6", { weapon: "horn-bow" });

  test("pushes its target back a square", () => {
    const outcome = position([archer, dwarf("d4")]).play("d6 x d4");
    expect(lives(outcome.battle)).toEqual({ d6: 12, d3: 11 });
    expect(outcome.events[2]).toMatchObject({ type: "pushed", path: [sq("d4"), sq("d3")] });
  });

  test("cannot shoot a neighbour", () => {
    expect(() => position([archer, dwarf("d5")]).play("d6 x d5")).toThrow(/reach/);
  });

  test("pushes away from where the archer ends its move", () => {
    expect(lives(position([archer, dwarf("d4")]).play("d6-e5 x d4").battle).d3).toBe(11);
    expect(lives(position([archer, dwarf("d4")]).play("d6-f5 x d4").battle).c4).toBe(11);
  });

  test("does 2 more to the target alone against a rock, a unit or the edge, whatever its cover", () => {
    const blocked = position([archer, dwarf("d4")], { terrain: { R: "d3", F: "d4" } }).play("d6 x d4");
    expect(lives(blocked.battle).d4).toBe(10);
    expect(blocked.events[2].parts).toEqual([{ source: "collision", amount: 2 }]);
    expect(lives(position([archer, dwarf("d4"), dwarf("d3")]).play("d6 x d4").battle)).toEqual({
      d6: 12,
      d4: 9,
      d3: 16,
    });
    expect(lives(position([archer, dwarf("d8")]).play("d6 x d8").battle).d8).toBe(9);
  });

  test("does not push the dead", () => {
    expect(types(position([archer, dwarf("d4", { life: 5 })]).play("d6 x d4"))).toEqual([
      "attacked",
      "damaged",
      "died",
      "won",
    ]);
  });
});
