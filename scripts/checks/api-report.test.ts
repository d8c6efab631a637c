import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { publicApi } from "./api-report.js";
import { LIBRARIES, ROOT } from "./workspace.js";

describe.each(LIBRARIES)("%s", (library) => {
  const { report, undocumented } = publicApi(library);

  test("has the API in its report (after a deliberate change, run pnpm api:update)", async () => {
    await expect(report).toMatchFileSnapshot(join(ROOT, "packages", library, "api-report.md"));
  });

  test("has a doc comment on every export", () => {
    expect(undocumented).toEqual([]);
  });
});
