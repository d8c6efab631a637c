export default {
  test: {
    // The scripts choose the folder: src for `test`, e2e for `test:e2e`.
    include: ["**/*.test.ts"],
    // A test is never a stopwatch: this only ends one that hangs.
    testTimeout: 120_000,
  },
};
