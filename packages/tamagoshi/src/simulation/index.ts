export { POLICIES, type PolicyName } from "./built-in.js";
export type { Policy, Situation } from "./policy.js";
export { type Simulation, type SimulationOptions, simulate } from "./simulate.js";
