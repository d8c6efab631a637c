export type { Language } from "./problems.js";
export type { Text } from "./text.js";
export { textIn } from "./text-in.js";
