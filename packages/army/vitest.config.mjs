import { libraryTests } from "../../vitest.library.mjs";

export default {
  test: { ...libraryTests, typecheck: { include: ["src/**/*.test-d.ts"], tsconfig: "tsconfig.types.json" } },
};
