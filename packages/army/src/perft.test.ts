import { expect, test } from "vitest";
import { advance } from "./rules/battle.js";
import { Game } from "./rules/game.js";
import { listOrders } from "./rules/legality.js";
import { dwarf, elf, fieldWith, position } from "./testing/positions.js";

/** The number of different runs of so many actions. */
function perft(battle, depth) {
  const orders = listOrders(battle);
  return depth === 1
    ? orders.length
    : orders.reduce((sum, order) => sum + perft(advance(battle, order), depth - 1), 0);
}

const terrain = { F: "b3 g6 d4 e5 f2 c7", H: "c4 f5 h3 a6", R: "e3 d6 b5 g4" };

test("two lone warriors in opposite corners have 10 squares each", () => {
  const battle = position([dwarf("a1"), elf("h8")], { round: 1 });
  expect([1, 2].map((depth) => perft(battle, depth))).toEqual([10, 100]);
});

test("move counts from the line-up", () => {
  const army = (weapon) =>
    ["warrior", "rider", "mage", "warrior", "warrior"].map((skill) => ({ weapon, skill }));
  const { battle } = Game.start({
    seed: 1,
    field: fieldWith(terrain),
    south: { army: army("great-axe") },
    north: { army: army("longbow") },
  });
  expect([1, 2, 3].map((depth) => perft(battle, depth))).toMatchInlineSnapshot(`
    [
      58,
      3654,
      169155,
    ]
  `);
});

test("move counts from a fight in the mist", () => {
  const units = [
    dwarf("d4", { skill: "mage", weapon: "throwing-axe", life: 9 }),
    dwarf("a3", { skill: "rider", life: 4 }),
    elf("e5", { skill: "mage", weapon: "horn-bow", casts: 1 }),
    elf("f7", { weapon: "longbow", life: 6 }),
  ];
  expect(
    [1, 2, 3].map((depth) => perft(position(units, { terrain, round: 5 }), depth)),
  ).toMatchInlineSnapshot(`
    [
      111,
      12815,
      665743,
    ]
  `);
});
