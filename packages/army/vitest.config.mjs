import { libraryTests } from "../../vitest.library.mjs";

export default {
  test: {
    ...libraryTests,
    // Nothing here has mutable global state, and loading the modules once is several times quicker.
    isolate: false,
    typecheck: { include: ["src/**/*.test-d.ts"], tsconfig: "tsconfig.types.json" },
  },
};
