export type { Call, Case, ContractRule, Method, Outcome } from "./call.js";
export { CASES } from "./cases.js";
export { compare, type Failure, type Trial, type Verdict } from "./compare.js";
export { type Explanation, explainFailure } from "./explain.js";
