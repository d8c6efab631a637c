import { describe, expect, test } from "vitest";
import { edit, FAULTS, faulty, handIn, RIGHT, startOf } from "../../testing/solutions.js";

const LAX = edit(RIGHT.js, /if \(quilles % 1.*/, "");
const NO_SPARE_BONUS = edit(RIGHT.js, "deux >= 10 ?", "this.lancer(i) == 10 ?");

test("a right solution passes, with a warning that its code is run", async () => {
  const { exit, results, stderr } = await handIn({ "a.js": RIGHT.js }).check("a.js");
  expect(results).toMatchObject([{ path: "a.js", status: "pass", passed: 35, total: 35, failures: [] }]);
  expect(stderr).toContain("no sandbox");
  expect(exit).toBe(0);
});

test.each(FAULTS)("caught: %s", async (_name, from, to, failure) => {
  const { exit, results } = await handIn({ "a.js": faulty("js", from, to) }).check("a.js");
  expect(results[0].status).toBe("fail");
  expect(results[0].failures[0]).toMatchObject(failure);
  expect(exit).toBe(1);
});

test("a module-level variable fails one case, and is named as the cause", async () => {
  const source = `const lancers = [];\n${RIGHT.js.replaceAll("this.lancers", "lancers")}`;
  const { results } = await handIn({ "a.js": source }).check("a.js");
  expect(results[0]).toMatchObject({
    passed: 34,
    failures: [{ rule: expect.stringContaining("module-level") }],
  });
});

test("a score that grows each time it is asked is named as such", async () => {
  const source = edit(RIGHT.js, "return total;", "return (this.total = (this.total ?? 0) + total);");
  const { results } = await handIn({ "a.js": source }).check("a.js");
  expect(results[0].failures).toMatchObject([
    { rolls: [8], expected: 8, actual: 16, rule: expect.stringContaining("Asking changes nothing") },
  ]);
});

test("a value of the wrong type is wrong", async () => {
  const { results } = await handIn({
    "text.js": edit(RIGHT.js, "return total;", "return String(total);"),
    "async.js": edit(RIGHT.js, "  enregistreLancer(", "  async enregistreLancer("),
  }).check("text.js", "async.js");
  expect(results[0].failures).toMatchObject([{ expected: 0, actual: "returns '0'" }]);
  expect(results[1].failures[0].actual).toMatch(/^returns Promise/);
});

test("impossible counts are reported apart, and count only with --strict", async () => {
  const box = handIn({ "lax.js": LAX });
  const refusal = { rolls: [-1], method: "enregistreLancer", expected: "throws", actual: true };
  expect(await box.check("lax.js")).toMatchObject({
    exit: 0,
    results: [
      { status: "pass", failures: [], impossibleCounts: { passed: 0, total: 5, failures: [refusal] } },
    ],
  });
  expect(await box.check("lax.js", "--strict")).toMatchObject({
    exit: 1,
    results: [{ status: "fail", passed: 35, total: 40, failures: [refusal] }],
  });
});

describe("the screen", () => {
  test("explains one solution's faults", async () => {
    const box = handIn({ "a.js": NO_SPARE_BONUS });
    const { stdout } = await box.show("a.js");
    expect(stdout).toMatch(/^a\.js {2}fail, \d+ of 35 cases passed/);
    expect(stdout).toContain(
      "  After 6, 4, 5\n    score() should return 20, but returns 15\n    A spare is worth 10 plus the next ball",
    );
    expect((await box.show("a.js", "--lang", "fr")).stdout).toContain("score() devrait renvoyer 20");
  });

  test("gives a class one table, and each first fault once", async () => {
    const box = handIn({ "tp/ada.js": RIGHT.js, "tp/bob.js": "", "tp/zoé.js": "", "tp/.DS_Store": "" });
    const { stdout } = await box.show("tp/*");
    expect(stdout).toContain("bob.js, zoé.js\n  The module does not export the class");
    expect(stdout).toContain(
      [
        "Solution  Result  Cases  Refusals",
        "ada.js    pass    35/35       5/5",
        "bob.js    error    0/35",
        "zoé.js    error    0/35",
        "",
        "Solutions that pass: 1 of 3.",
      ].join("\n"),
    );
  });

  test("lets no escape sequence of a student's through", async () => {
    const box = handIn({ "a.js": startOf(RIGHT.js, "score", 'throw new Error("\\x1b[2Jgone");') });
    for (const paths of [["a.js"], ["a.js", "\x1b[2J"]]) {
      const { stdout } = await box.show(...paths);
      expect(stdout).toContain("gone");
      expect(stdout).not.toContain("\x1b");
    }
  });
});

describe("the grade book", () => {
  test("has a row for each solution, and no formula", async () => {
    const box = handIn({ "=1+1.js": RIGHT.js, "b.js": startOf(RIGHT.js, "score", "throw '\"x\"';") });
    await box.show("=1+1.js", "b.js", "--csv", "marks.csv");
    expect(box.read("marks.csv").split("\r\n")).toEqual([
      "\ufeffSolution,Result,Passed,Total,Refusals,First fault",
      "'=1+1.js,pass,35,35,5,",
      `b.js,fail,0,35,0,"Before any ball: score() should return 0, but throws '""x""'"`,
      "",
    ]);
  });

  test("replaces a file only with --force, and uses semicolons in French", async () => {
    const box = handIn({ "a.js": RIGHT.js, "notes.csv": "mine" });
    expect((await box.check("a.js", "--csv", "notes.csv")).error.code).toBe("file-exists");
    expect(box.read("notes.csv")).toBe("mine");
    await box.check("a.js", "--csv", "notes.csv", "--force", "--lang", "fr");
    expect(box.read("notes.csv")).toContain("a.js;réussite;35;35;5;");
  });

  test("is never written over a solution", async () => {
    const box = handIn({ "a.js": RIGHT.js, "b.js": RIGHT.js });
    expect((await box.show("--force", "--csv", "a.js", "b.js")).exit).toBe(2);
    expect(box.read("a.js")).toBe(RIGHT.js);
  });
});

test("without a JDK, Java solutions say what to install and the others are still checked", async () => {
  const box = handIn({ "PartieMonoJoueur.java": RIGHT.java, "a.js": RIGHT.js });
  const args = ["bowling", "check", "PartieMonoJoueur.java", "a.js", "--timeout", 30];
  const { results } = await box.json(args, { env: { PATH: box.home } });
  expect(results).toMatchObject([
    { status: "error", error: { code: "jdk-missing", message: expect.stringContaining("Install") } },
    { status: "pass" },
  ]);
});
