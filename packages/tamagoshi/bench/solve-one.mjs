// Solves one opening in a process of its own, so that its time and peak memory are its alone.
import { Game, offerNames } from "../dist/index.js";
import { Solver } from "../dist/solver/index.js";
import { plainRecursion } from "./plain-recursion.mjs";

function withSolver(colony) {
  const solver = new Solver();
  try {
    return { value: solver.solve(colony).expectedSumOfFinalAges, positions: solver.positions };
  } catch (error) {
    if (error.code !== "solver-budget") throw error;
    return { positions: "refused" };
  }
}

const { plain, pets, ...setup } = JSON.parse(process.argv[2]);
const { colony } = Game.start({ names: offerNames(pets, 1), ...setup });
const before = process.cpuUsage();
const result = plain ? plainRecursion(colony) : withSolver(colony);
const { user, system } = process.cpuUsage(before);
const megabytes = process.resourceUsage().maxRSS / 1024;
console.log(JSON.stringify({ ...result, seconds: (user + system) / 1e6, megabytes }));
