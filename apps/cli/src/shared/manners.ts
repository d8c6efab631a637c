/** Stops a student's code from ending the process or writing among the results. Gives the way to undo it. */
export function imposeManners(): () => void {
  const { exit, stdout, stderr } = process;
  const { write } = stdout;
  stdout.write = stderr.write.bind(stderr);
  process.exit = (): never => {
    throw new Error("process.exit()");
  };
  return (): void => {
    stdout.write = write;
    process.exit = exit;
  };
}

/** The same function, with manners imposed on it while it runs. */
export function withManners<Args extends unknown[], Result>(
  student: (...args: Args) => Result,
): (...args: Args) => Result {
  return (...args: Args): Result => {
    const release = imposeManners();
    try {
      return student(...args);
    } finally {
      release();
    }
  };
}
