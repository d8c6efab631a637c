import type { BaseIssue } from "valibot";

/** Where the first fault is, as in `pets[2].energy`; empty if it is the whole value. */
export function fieldOf([{ path }]: readonly [BaseIssue<unknown>, ...BaseIssue<unknown>[]]): string {
  const steps = (path ?? []).map(({ key }) => (typeof key === "number" ? `[${key}]` : `.${String(key)}`));
  return steps.join("").replace(/^\./, "");
}
