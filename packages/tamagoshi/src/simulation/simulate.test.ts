import { describe, expect, test } from "vitest";
import { SPECIES } from "../rules/species.js";
import { problemOf } from "../testing/games.js";
import { type Policy, type Situation, simulate } from "./index.js";

const FEW = { pets: 3, games: 20, seed: 1 };

describe("the built-in policies", () => {
  // A pet left alone lives for its lowest level: 5 on average for one need, and 4.2 for the lower of two.
  test.each([
    ["nobody", ["energy"], 50],
    ["nobody", ["energy", "fun"], 42],
    ["random", ["energy", "fun"], 73.8],
    ["lowest", ["energy", "fun"], 94.9],
    ["optimal", ["energy"], 97.235],
  ] as const)("%s with %j averages %d", (policy, needs, expected) => {
    const { meanScore, marginOfError } = simulate(policy, { pets: 3, games: 1500, seed: 1, needs });
    expect(Math.abs(meanScore - expected)).toBeLessThan(1.5 * (marginOfError ?? 0));
    expect(marginOfError).toBeLessThan(0.6);
  });

  test.each([
    [3, 93],
    [4, 82.5],
    [5, 75],
  ])("the coach keeps its level with %d pets", (pets, floor) => {
    const { meanScore, marginOfError } = simulate("coach", { pets, games: 200, seed: 1 });
    expect(meanScore + (marginOfError ?? 0)).toBeGreaterThan(floor);
  });

  test("the coach gains by allowing for species", () => {
    const series = { pets: 3, games: 60, seed: 1, species: SPECIES };
    expect(simulate("coach", series).meanScore).toBeGreaterThan(simulate("random", series).meanScore + 10);
  });
});

test("optimal plays on, and as well, when its solved positions fill the budget", () => {
  const series = { pets: 4, games: 40, seed: 1, needs: ["energy"] as const };
  const { meanScore } = simulate("optimal", series);
  expect(simulate("optimal", { ...series, budget: 3000 }).meanScore).toBeCloseTo(meanScore, 0);
});

test("a seed repeats, and another differs", () => {
  expect(simulate("random", FEW)).toEqual(simulate("random", FEW));
  expect(simulate("random", FEW)).not.toEqual(simulate("random", { ...FEW, seed: 2 }));
});

test("one game has no margin of error, and progress counts games", () => {
  const progress: number[][] = [];
  expect(
    simulate("nobody", { ...FEW, games: 1, onProgress: (...report) => progress.push(report) }).marginOfError,
  ).toBeNull();
  expect(progress).toEqual([[1, 1]]);
});

test("bad options are refused", () => {
  expect(problemOf(() => simulate("nobody", { ...FEW, games: 0 })).code).toBe("games-invalid");
  expect(problemOf(() => simulate("nobody", { ...FEW, pets: 51 })).code).toBe("pet-count");
  expect(problemOf(() => simulate(JSON.parse('"best"'), FEW))).toMatchObject({
    code: "policy-unknown",
    name: "best",
  });
  expect(problemOf(() => simulate("optimal", { ...FEW, budget: 100 })).code).toBe("solver-budget");
});

describe("a policy of your own", () => {
  const first = ({ living }: Situation) => ({ feed: living[0], play: living[0] });

  test("never shifts the game's luck by drawing, nor by editing what it is handed", () => {
    const restless: Policy = (situation) => {
      const move = first(situation);
      expect(situation.moves).toContainEqual(situation.pick(situation.moves));
      expect(Math.floor(situation.random())).toBe(0);
      for (const pet of situation.pets) Object.assign(pet, { history: [], fate: "survived" });
      expect(situation.odds(move.feed ?? 0)?.needs).toHaveLength(2);
      return move;
    };
    expect(simulate(restless, FEW)).toEqual(simulate(first, FEW));
  });

  test("is shown no level and no seed", () => {
    simulate(
      (situation) => {
        expect(JSON.stringify(situation)).not.toMatch(/level|maximum|seed|gauge/);
        return first(situation);
      },
      { ...FEW, games: 1 },
    );
  });

  test("may leave out play with energy alone", () => {
    const series = { ...FEW, needs: ["energy"] as const };
    expect(simulate(() => ({ feed: null }), series)).toEqual(simulate("nobody", series));
  });

  test.each([new Error("oops"), "oops", { message: "oops" }])(
    "that throws %j is reported with the game and turn",
    (thrown) => {
      const policy: Policy = (situation) => {
        if (situation.turn === 2) throw thrown;
        return first(situation);
      };
      expect(problemOf(() => simulate(policy, FEW))).toEqual({
        code: "policy-threw",
        game: 1,
        turn: 2,
        reason: "oops",
      });
    },
  );

  test.each<[string, Policy]>([
    [
      "an object with no prototype",
      () => {
        throw Object.create(null);
      },
    ],
    [
      "while its move is read",
      () => ({
        get feed() {
          throw new Error("oops");
        },
      }),
    ],
    ["by picking from an empty list", ({ pick }) => pick([])],
  ])("that throws %s is reported too", (_, policy) => {
    expect(problemOf(() => simulate(policy, FEW)).code).toBe("policy-threw");
  });

  test.each<[string, Policy]>([
    [
      "pet-left",
      ({ pets }) => ({ feed: pets.find(({ fate }) => fate !== "living")?.index ?? null, play: null }),
    ],
    ["choice-invalid", () => ({ feed: 3, play: 0 })],
    ["move-malformed", () => undefined],
    ["move-malformed", () => ({ feed: 0 })],
    ["move-malformed", () => ({ feed: "0", play: 0 })],
    ["move-malformed", () => Promise.reject(new Error("late"))],
  ])("that makes an illegal move is reported: %s", (code, policy) => {
    expect(problemOf(() => simulate(policy, FEW))).toMatchObject({ code: "policy-illegal", cause: { code } });
  });
});
