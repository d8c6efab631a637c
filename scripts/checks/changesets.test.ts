import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { changesetsForgettingCli } from "./changesets.js";
import { ROOT } from "./workspace.js";

test("a library's changeset names @recre/cli too, which bundles it", async () => {
  expect(await changesetsForgettingCli(ROOT)).toEqual([]);
});

test("the check catches a changeset that leaves it out", async () => {
  const root = mkdtempSync(join(tmpdir(), "recre-changesets-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  mkdirSync(join(root, ".changeset"));
  const changesets = {
    both: '"@recre/army": minor\n"@recre/cli": patch',
    "cli-alone": '"@recre/cli": patch',
    "cli-not-released": '"@recre/army": minor\n"@recre/cli": none',
    "library-alone": '"@recre/army": minor',
  };
  for (const [id, releases] of Object.entries(changesets)) {
    writeFileSync(join(root, ".changeset", `${id}.md`), `---\n${releases}\n---\n\nA change.\n`);
  }
  expect(await changesetsForgettingCli(root)).toEqual(["cli-not-released", "library-alone"]);
});
