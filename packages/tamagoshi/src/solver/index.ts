export { parsePosition } from "./position.js";
export { type Solution, Solver, type SolverOptions } from "./solver.js";
