import { describe, expect, test } from "vitest";
import { PartieMonoJoueur } from "../coursework/partie-mono-joueur.js";
import { CASES, type Call, compare, explainFailure, type Failure, type Outcome } from "./index.js";

const value = (given: number | boolean): Outcome => ({ kind: "value", value: given });
const THROWS: Outcome = { kind: "throws", text: "Error: no" };
const CALLS = CASES.flatMap(({ calls }) => calls);

/** The verdict on a solution that is right except where `fault` gives an outcome. */
function verdictWith(fault: (call: Call) => Outcome | false) {
  const outcomeOf = (call: Call) =>
    fault(call) || (call.expected === "throws" ? THROWS : value(call.expected));
  return compare(CASES.map((each) => ({ case: each, outcomes: each.calls.map(outcomeOf) })));
}

function findCall(rolls: number[], method: string) {
  const call = CALLS.find((each) => `${each.rolls}` === `${rolls}` && each.method === method);
  if (!call) throw new Error(`No case calls ${method} after ${rolls}`);
  return call;
}

describe("the cases", () => {
  test.each(CASES)("$name: runs in a test runner once it has been through JSON", (each) => {
    const games: PartieMonoJoueur[] = [];
    for (const { game, method, args, expected } of JSON.parse(JSON.stringify(each.calls))) {
      games[game] ??= new PartieMonoJoueur();
      const call = () => games[game][method](...args);
      if (expected === "throws") expect(call).toThrow();
      else expect(call()).toBe(expected);
    }
  });

  test("have distinct names, and only strict ones give impossible counts", () => {
    expect(new Set(CASES.map(({ name }) => name)).size).toBe(CASES.length);
    for (const { name, strict, calls } of CASES) {
      expect(
        calls.some(({ rule }) => rule === "impossible-count"),
        name,
      ).toBe(strict);
    }
  });

  test.each([
    [[3, 4], "score", 7, "score-pins"],
    [[10], "score", 10, "score-pending"],
    [[6, 4, 5], "score", 20, "score-spare"],
    [[6, 4, 5, 2], "score", 22, "score-pins"],
    [[10, 7, 2], "score", 28, "score-strike"],
    [Array(12).fill(10), "score", 300, "score-tenth"],
    [[0], "numeroProchainLancer", 2, "ball-number"],
    [[10], "enregistreLancer", false, "rolls-again"],
    [Array(10).fill(10), "enregistreLancer", true, "rolls-again-in-tenth"],
    [Array(20).fill(0), "numeroTourCourant", 0, "frame-number-once-over"],
    [Array(13).fill(10), "enregistreLancer", "throws", "no-ball-once-over"],
    [[7, 4], "enregistreLancer", "throws", "impossible-count"],
  ])("after %j, %s gives %s by the rule %s", (rolls, method, expected, rule) => {
    expect(findCall(rolls, method)).toMatchObject({ expected, rule });
  });
});

describe("compare", () => {
  test("passes right answers", () => {
    expect(verdictWith(() => false)).toEqual({ passed: CASES.length, total: CASES.length, failures: [] });
  });

  test("does not pass a case that was cut short", () => {
    const trials = CASES.map((each) => ({ case: each, outcomes: [] }));
    expect(compare(trials)).toMatchObject({ passed: 0, failures: [] });
  });

  test("gives each fault once, by its shortest sequence, shortest first", () => {
    const { failures } = verdictWith(({ method, rolls, expected }) => {
      if (method === "score") return rolls.includes(10) && THROWS;
      if (method !== "numeroProchainLancer") return false;
      return expected === 0 ? THROWS : rolls.length > 2 && expected === 2 && value(1);
    });
    expect(failures.map(({ rule, rolls }) => [rule, rolls.length])).toEqual([
      ["score-pending", 1],
      ["ball-number", 3],
      ["ball-number-once-over", 11],
    ]);
  });

  test("takes only an exception for a refusal, and reads no further once a ball is wrongly taken", () => {
    const { failures } = verdictWith(({ rolls }) => rolls.includes(-1) && { kind: "missing" });
    expect(failures).toMatchObject([{ rolls: [-1], rule: "impossible-count" }]);
  });

  test("reads no further once a ball is wrongly refused, but does after a wrong answer to it", () => {
    const methodsBlamed = (outcome: Outcome) =>
      verdictWith(({ rolls }) => rolls[0] === 0 && outcome).failures.map(({ method }) => method);
    expect(methodsBlamed(THROWS)).toEqual(["enregistreLancer"]);
    expect(methodsBlamed({ kind: "other", text: "undefined" })).toContain("score");
  });

  test("blames shared state once, and only when nothing plainer explains it", () => {
    const rulesBroken = (fault: (call: Call) => boolean) =>
      verdictWith((call) => fault(call) && value(-1)).failures.map(({ rule }) => rule);
    expect(rulesBroken(({ game }) => game > 0)).toEqual(["games-are-independent"]);
    expect(rulesBroken(({ method }) => method === "score")).toEqual(["score-pins"]);
    expect(rulesBroken(({ method, expected }) => method === "numeroTourCourant" && expected === 0)).toEqual([
      "frame-number-once-over",
    ]);
  });
});

describe("explainFailure", () => {
  const spare: Failure = { ...findCall([6, 4, 5], "score"), actual: value(15) };

  test("gives the balls, the fault and the rule", () => {
    expect(explainFailure(spare, "en")).toEqual({
      balls: "After 6, 4, 5",
      fault: "score() should return 20, but returns 15",
      rule: "A spare is worth 10 plus the next ball, and balls not yet rolled count 0.",
    });
    expect(explainFailure(spare, "fr")).toMatchObject({
      balls: "Après 6, 4, 5",
      fault: "score() devrait renvoyer 20, mais renvoie 15",
    });
  });

  test("shows a ball in its call, not among those before it", () => {
    expect(
      explainFailure({ ...findCall([11], "enregistreLancer"), actual: value(true) }, "en"),
    ).toMatchObject({
      balls: "Before any ball",
      fault: "enregistreLancer(11) should throw, but returns true",
    });
  });

  test.each<[Outcome, string, string]>([
    [THROWS, "throws Error: no", "lève Error: no"],
    [{ kind: "other", text: "null" }, "returns null", "renvoie null"],
    [{ kind: "timeout" }, "does not answer in time", "ne répond pas à temps"],
  ])("words %j", (actual, english, french) => {
    expect(explainFailure({ ...spare, actual }, "en").fault).toContain(`but ${english}`);
    expect(explainFailure({ ...spare, actual }, "fr").fault).toContain(`mais ${french}`);
  });
});
