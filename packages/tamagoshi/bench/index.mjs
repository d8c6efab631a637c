// Times are CPU times. `--games N` sets the games behind each score; `--long` adds the slow cases.
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { advise } from "../dist/coach/index.js";
import { Game, offerNames, SPECIES } from "../dist/index.js";
import { simulate } from "../dist/simulation/index.js";

const { values: flags } = parseArgs({
  options: { games: { type: "string", default: "2000" }, long: { type: "boolean", default: false } },
});
const ENERGY = ["energy"];
const BOTH = ["energy", "fun"];

function timed(work) {
  const before = process.cpuUsage();
  const result = work();
  const { user, system } = process.cpuUsage(before);
  return { result, seconds: (user + system) / 1e6 };
}

function show(title, rows) {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => String(row[column]).length)));
  console.log(`\n${title}`);
  for (const row of rows) console.log(row.map((cell, n) => String(cell).padStart(widths[n])).join("  "));
}

function benchHints() {
  let game = Game.start({ names: offerNames(10, 1), seed: 1, species: SPECIES });
  const times = [];
  while (!game.isOver) {
    const { result, seconds } = timed(() => advise(game.knowledge));
    times.push(1000 * seconds);
    game = game.play(result.move).game;
  }
  show("A hint for 10 pets with species, in ms", [
    ["first (cold)", "slowest later", "target"],
    [times[0].toFixed(0), Math.max(...times.slice(1)).toFixed(0), 100],
  ]);
}

function solveApart(options) {
  const script = fileURLToPath(new URL("solve-one.mjs", import.meta.url));
  return JSON.parse(execFileSync(process.execPath, [script, JSON.stringify(options)], { encoding: "utf8" }));
}

function benchSolver() {
  const cells = (run) =>
    run ? [run.seconds.toFixed(2), run.megabytes.toFixed(0), run.positions] : ["-", "-", "-"];
  const openings = [
    { needs: ENERGY, pets: 5, seed: 1, baseline: true },
    { needs: ENERGY, pets: 10, seed: 1, baseline: flags.long },
    { needs: ENERGY, pets: 50, seed: 1 },
    { needs: BOTH, pets: 2, seed: 1, baseline: true },
    { needs: BOTH, pets: 3, seed: 1, baseline: true },
    ...[1, 2, 3].map((seed) => ({ needs: BOTH, pets: 4, seed, baseline: flags.long && seed === 1 })),
    ...[1, 2, 3].map((seed) => ({ needs: BOTH, pets: 5, seed })),
    ...(flags.long ? [{ needs: BOTH, pets: 6, seed: 1 }] : []),
    ...[12, 50].map((pets) => ({ needs: BOTH, pets, seed: 1 })),
  ];
  const rows = openings.map(({ baseline, ...opening }) => {
    const fast = solveApart(opening);
    const plain = baseline ? solveApart({ ...opening, plain: true }) : undefined;
    if (plain && Math.abs(plain.value - fast.value) > 1e-9) throw new Error("The two solvers disagree.");
    return [opening.needs.join(), opening.pets, opening.seed, ...cells(fast), ...cells(plain)];
  });
  show("Solving an opening: the solver, then a plain memoised recursion", [
    ["needs", "pets", "seed", "s", "MB", "positions", "plain s", "MB", "positions"],
    ...rows,
  ]);
}

function benchPolicies() {
  const games = Number(flags.games);
  const series = [
    [ENERGY, 3],
    [ENERGY, 5],
    [BOTH, 3],
    [BOTH, 4],
    [BOTH, 5],
  ];
  const rows = series.map(([needs, pets]) => {
    const run = (policy) => timed(() => simulate(policy, { needs, pets, games, seed: 1 }));
    const score = ({ result }) => result.meanScore.toFixed(2);
    const coach = run("coach");
    const optimal =
      needs === ENERGY || pets === 3 || (flags.long && pets === 4) ? score(run("optimal")) : "-";
    const others = ["nobody", "random", "lowest"].map((policy) => score(run(policy)));
    const margin = coach.result.marginOfError?.toFixed(2) ?? "-";
    return [needs.join(), pets, ...others, optimal, score(coach), margin, coach.seconds.toFixed(1)];
  });
  show(`Mean scores over ${games} games`, [
    ["needs", "pets", "nobody", "random", "lowest", "optimal", "coach", "±", "coach s"],
    ...rows,
  ]);
}

benchHints();
benchSolver();
benchPolicies();
