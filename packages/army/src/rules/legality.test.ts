import { expect, test } from "vitest";
import { dwarf, elf, position, problemOf, sq } from "../testing/positions.js";
import { formatAction } from "./action.js";

const melee = () =>
  position([
    dwarf("d4", { skill: "mage" }),
    dwarf("c4", { rooted: true }),
    dwarf("a1", { acted: true, life: 3 }),
    dwarf("h1", { skill: "mage", casts: 0 }),
    elf("d5", { fuming: true }),
    elf("d8"),
  ]);

test.each([
  ["e4", "no-unit", "e4"],
  ["d5", "not-your-unit", "d5"],
  ["a1", "already-acted", "a1"],
  ["c4-c3", "rooted", "c4"],
  ["d4 x e4", "no-target", "e4"],
  ["d4-d3 x d4", "no-target", "d4"],
  ["d4 x c4", "target-is-friend", "c4"],
  ["d4 x d4", "target-is-friend", "d4"],
  ["d4 fireball c4", "target-is-friend", "c4"],
  ["d4 mend d5", "target-is-enemy", "d5"],
  ["d4 mend c4", "not-wounded", "c4"],
  ["d4 ! d5", "already-fuming", "d5"],
  ["c4 fireball d5", "cannot-cast", "c4"],
  ["h1 fireball d5", "cannot-cast", "h1"],
])("%s is refused as %s", (action, code, square) => {
  expect(problemOf(() => melee().play(action))).toEqual({ code, square: sq(square) });
});

test.each([
  ["d4-h4", { code: "unreachable", from: sq("d4"), to: sq("h4") }],
  ["d4 x d8", { code: "out-of-reach", square: sq("d8"), range: 4, reach: { min: 1, max: 1 } }],
  ["d4-d2 ! d8", { code: "out-of-reach", square: sq("d8"), range: 6, reach: { min: 1, max: 5 } }],
  ["d4-d2 roots d5", { code: "out-of-reach", square: sq("d5"), range: 3, reach: { min: 1, max: 2 } }],
  ["d4 mend a1", { code: "out-of-reach", square: sq("a1"), range: 6, reach: { min: 0, max: 2 } }],
  ["d4 frost d5", { code: "unknown-spell", id: "frost", known: ["fireball", "roots", "mend"] }],
  [undefined, { code: "not-an-action" }],
])("%s is refused with the facts", (action, problem) => {
  expect(problemOf(() => melee().play(action))).toEqual(problem);
});

test("the march allows only moves", () => {
  const battle = position([dwarf("d4"), elf("d5")], { round: 1 });
  expect(problemOf(() => battle.play("d4 x d5"))).toEqual({ code: "march-only" });
  expect(new Set(battle.legalActions().map(({ kind }) => kind))).toEqual(new Set(["wait"]));
});

test("one unit's actions can be listed alone", () => {
  const units = [
    elf("d5", { skill: "mage", weapon: "longbow", rooted: true, life: 1 }),
    elf("a8"),
    dwarf("d4", { fuming: true }),
    dwarf("g3"),
  ];
  expect(position(units).legalActions(sq("d5")).map(formatAction).sort()).toEqual([
    "d5",
    "d5 ! g3",
    "d5 fireball d4",
    "d5 mend d5",
    "d5 roots d4",
    "d5 x g3",
  ]);
});

test("an action that changes as it is read is played as it was checked", () => {
  const kinds = ["attack", { id: "doom", damage: 99, splash: 0 }];
  const action = { from: sq("d4"), to: sq("d4"), target: sq("d5") };
  Object.defineProperty(action, "kind", {
    enumerable: true,
    get: () => (kinds.length > 1 ? kinds.shift() : kinds[0]),
  });
  expect(melee().play(action).battle.unitAt(sq("d5")).life).toBe(6);
});
