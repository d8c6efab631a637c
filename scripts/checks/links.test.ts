import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { filesUnder, LIBRARIES, ROOT, read } from "./workspace.js";

const pages = [
  "README.md",
  "CONTRIBUTING.md",
  "apps/cli/README.md",
  ...LIBRARIES.map((library) => `packages/${library}/README.md`),
  ...filesUnder("doc", /\.md$/),
];

const prose = (page) => read(page).replace(/```[\s\S]*?```/g, "");

test("every link between the docs leads to a file", () => {
  const broken = pages.flatMap((page) =>
    [...prose(page).matchAll(/(?:\]\(|src=")(?!https?:)([^)#"]+)/g)]
      .filter(([, target]) => !existsSync(join(ROOT, dirname(page), target)))
      .map(([, target]) => `${page}: ${target}`),
  );
  expect(broken).toEqual([]);
});
