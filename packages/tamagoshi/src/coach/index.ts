export { type Advice, advise } from "./advise.js";
export { type NeedOdds, type Odds, oddsOf } from "./odds.js";
export type { CareReason, Reason } from "./reason.js";
