import { expect, test } from "vitest";
import { dwarf, elf, names, position, sq } from "../testing/positions.js";
import { squareName } from "./square.js";

const reach = (units, terrain) => {
  const battle = position(units, { terrain });
  return names(battle.destinations(battle.units[0]));
};
/** Rocks that leave a corridor up the a file from a2. */
const WALL = "b2 b3 b4 b5 b6 b7";
const corridor = (units, terrain) =>
  reach(units, { R: WALL, ...terrain })
    .match(/a[2-8]/g)
    .join(" ");

test("a unit goes 3 steps, and a rider 5", () => {
  expect(reach([dwarf("a1"), elf("h8")])).toBe("a1 a2 a3 a4 b1 b2 b3 c1 c2 d1");
  expect(corridor([dwarf("a2", { skill: "rider" }), elf("h8")])).toBe("a2 a3 a4 a5 a6 a7");
});

test("forests slow dwarves and hills slow elves, and entering needs the full cost", () => {
  expect(corridor([dwarf("a2"), elf("h8")], { F: "a3" })).toBe("a2 a3 a4");
  expect(corridor([dwarf("a2"), elf("h8")], { F: "a5" })).toBe("a2 a3 a4");
  expect(corridor([dwarf("a2"), elf("h8")], { H: "a3 a4 a5" })).toBe("a2 a3 a4 a5");
  expect(corridor([elf("a2"), dwarf("h8")], { H: "a3" })).toBe("a2 a3 a4");
  expect(corridor([elf("a2"), dwarf("h8")], { F: "a3 a4 a5" })).toBe("a2 a3 a4 a5");
});

test("rocks block", () => {
  expect(reach([dwarf("a2"), elf("h8")], { R: "a3 b2" })).toBe("a1 a2 b1 c1");
});

test("a unit passes through a friend but cannot stop on one", () => {
  expect(corridor([dwarf("a2"), dwarf("a3"), elf("h8")])).toBe("a2 a4 a5");
});

test("it never passes through an enemy, nor through two side by side", () => {
  expect(corridor([dwarf("a2"), elf("a3")])).toBe("a2");
  expect(corridor([dwarf("a2"), elf("a3"), elf("a4")])).toBe("a2");
});

test("it stops on stepping next to an enemy, and so cannot pass a friend who stands there", () => {
  const terrain = { R: "b2 b4 b5" };
  expect(corridor([dwarf("a2"), elf("b3")], terrain)).toBe("a2 a3");
  expect(corridor([dwarf("a2"), dwarf("a3"), elf("b3")], terrain)).toBe("a2");
});

test("it may leave a square next to an enemy", () => {
  expect(corridor([dwarf("a3"), elf("a2")])).toBe("a3 a4 a5 a6");
});

test("a rooted unit stays", () => {
  expect(reach([dwarf("d4", { rooted: true }), elf("h8")])).toBe("d4");
});

test("the path goes the cheapest way, from end to end", () => {
  const battle = position([dwarf("d2"), elf("h8")], { terrain: { F: "c2 d3" } });
  expect(battle.play("d2-e4").events[0].path.map(squareName)).toEqual(["d2", "e2", "e3", "e4"]);
  expect(battle.play("d2-e4").events[0].unit.square).toBe(sq("e4"));
});
