import type { Localized } from "../language.js";

/** What a worker sends back: any number of progress reports, then one result or one failure. */
export type Reply<Output> =
  | { readonly kind: "progress"; readonly fraction: number }
  | { readonly kind: "done"; readonly output: Output }
  | { readonly kind: "failed"; readonly wording: Localized<string> };

/** The work that a worker does. It calls `progress` with a fraction of 1, as often as it likes. */
export type Job<Input, Output> = (
  input: Input,
  progress: (fraction: number) => void,
) => Output | Promise<Output>;
