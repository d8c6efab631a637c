import type { LoadFailure } from "../protocol.js";

/** A reason why a module does not load that `recre` has its own words for. */
export class LoadError extends Error {
  readonly kind: LoadFailure;

  constructor(kind: LoadFailure, detail = "") {
    super(detail);
    this.kind = kind;
  }
}
