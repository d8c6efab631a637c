import { distance, type Unit } from "@recre/army";
import { describe, expect, it } from "vitest";
import { STEPS } from "../testing/games.js";
import { beatsOf } from "./beats.js";

const standing = (units: readonly Unit[] = []) =>
  units.filter(({ life }) => life > 0).map(({ id, square, life }) => ({ id, square, life }));

describe("an action's animation", () => {
  it("shows every event, in order, and ends where the battle stands", () => {
    for (const step of STEPS) {
      const beats = beatsOf(step);
      expect([...new Set(beats.map(({ event }) => event))]).toEqual(step.events);
      expect(standing(beats.at(-1)?.units)).toEqual(standing(step.battle.units));
    }
  });

  it("moves units one square at a time", () => {
    for (const step of STEPS) {
      const squares = new Map(step.before.units.map(({ id, square }) => [id, square]));
      for (const { id, square } of beatsOf(step).flatMap(({ units }) => units)) {
        expect(distance(squares.get(id) ?? square, square)).toBeLessThanOrEqual(1);
        squares.set(id, square);
      }
    }
  });
});
