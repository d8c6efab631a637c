export type { BowlingText, Term } from "./text.js";
export { textIn } from "./text-in.js";
