import type { ContractRule } from "./call.js";

/** What each language must say for a failure to be explained in it. */
export interface Wording {
  readonly beforeAnyBall: string;
  after(rolls: string): string;
  contrast(call: string, should: string, does: string): string;
  shouldReturn(value: string): string;
  readonly shouldThrow: string;
  returns(value: string): string;
  throws(error: string): string;
  readonly mishaps: Readonly<Record<"missing" | "timeout" | "memory" | "exit", string>>;
  readonly rules: Readonly<Record<ContractRule, string>>;
}
