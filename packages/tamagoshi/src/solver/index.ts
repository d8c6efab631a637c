export { parsePosition } from "./parse-position.js";
export { type Solution, Solver, type SolverOptions } from "./solver.js";
