export default {
  test: {
    include: ["src/**/*.test.ts"],
    // A test is never a stopwatch: this only ends one that hangs.
    testTimeout: 120_000,
  },
};
