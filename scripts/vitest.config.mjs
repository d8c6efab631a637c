// A test is never a stopwatch: these limits only end one that hangs.
export default { test: { testTimeout: 900_000, hookTimeout: 900_000 } };
