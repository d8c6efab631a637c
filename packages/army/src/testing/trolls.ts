/** A third people, with a weapon, a skill and a spell of its own. */
export const trolls = {
  peoples: [
    {
      id: "trolls",
      name: "troll",
      plural: "trolls",
      life: 20,
      move: 2,
      spellReach: 1,
      measure: { kind: "weight", min: 200, thresholds: [250, 300], max: 349 },
    },
  ],
  weapons: [
    {
      id: "club",
      name: { en: "club", fr: "massue" },
      people: "trolls",
      damage: 6,
      reach: { min: 1, max: 1 },
      push: { collision: 0 },
    },
  ],
  skills: [{ id: "champion", name: "champion", cost: 4, damage: 2, armour: 2, casts: 1, spells: ["snare"] }],
  spells: [{ id: "snare", name: { en: "snare", fr: "collet" }, roots: true }],
};
