import { join } from "node:path";
import { expect, test } from "vitest";
import { runExamples } from "./examples.js";
import { LIBRARIES, ROOT, read } from "./workspace.js";

test.each(LIBRARIES)("the examples in the README of %s print what they state", (library) => {
  const examples = runExamples(read("packages", library, "README.md"), join(ROOT, "packages", library));
  expect(examples.flatMap(({ stated }) => stated)).not.toEqual([]);
  for (const { stated, printed } of examples) expect(printed).toEqual(stated);
});
