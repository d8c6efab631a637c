import { BowlingError } from "@recre/bowling";

/** The result, or nothing if the library refuses: how a screen learns what is legal without knowing the rule. */
export function attempt<Result>(action: () => Result): Result | undefined {
  try {
    return action();
  } catch (error) {
    if (error instanceof BowlingError) return undefined;
    throw error;
  }
}
