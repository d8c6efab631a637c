// `recre bowling stats` on 20,000 games and on 200,000, in three layouts: CPU time and peak memory.
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { formatGame, Game } from "@recre/bowling";

const CLI = fileURLToPath(new URL("../dist/recre.js", import.meta.url));
const REPORT_USAGE = `data:text/javascript,process.on("exit",()=>console.error(JSON.stringify(process.resourceUsage())))`;

let state = 1;
function random() {
  state = (state * 48_271) % 2_147_483_647;
  return state / 2_147_483_647;
}

function randomGame() {
  let game = Game.start();
  while (game.next) game = game.roll({ standing: game.next.rack.pins.filter(() => random() < 0.15) });
  return game;
}

const boxes = Array.from({ length: 10 }, (_, frame) =>
  (frame < 9 ? [0, 1] : [0, 1, 2]).map((ball) => [frame, ball]),
).flat();
const titles = (suffix) => boxes.map(([frame, ball]) => `Frame${frame + 1}Ball${ball + 1}${suffix}`);
const cells = (game, cell) => boxes.map(([frame, ball]) => cell(game.frames[frame].balls[ball]));
const counts = (game) => cells(game, (ball) => ball?.pins);
const leaves = (game) => cells(game, (ball) => ball?.standing.join("-"));

const LAYOUTS = {
  "a game a line": { header: [], row: (game) => [formatGame(game)] },
  "a column a ball": { header: ["Bowler", ...titles("")], row: counts },
  "with the pins left": {
    header: ["Bowler", ...titles(""), ...titles("Pins")],
    row: (game) => [...counts(game), ...leaves(game)],
  },
};

function measure(path, header, rows, count) {
  const lines = Array.from(
    { length: count },
    (_, index) => `Player ${index % 40},${rows[index % rows.length]}`,
  );
  writeFileSync(path, [header, ...lines].join("\n"));
  const args = ["--import", REPORT_USAGE, CLI, "bowling", "stats", path, "--json"];
  const { stdout, stderr } = spawnSync(process.execPath, args, { encoding: "utf8", maxBuffer: 2 ** 28 });
  const read = JSON.parse(stdout).players.reduce((sum, { games }) => sum + games, 0);
  if (read !== count) throw new Error(`${read} games were read out of ${count}.`);
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(stderr);
  return { seconds: (userCPUTime + systemCPUTime) / 1e6, megabytes: (maxRSS * 1024) / 1e6 };
}

const folder = mkdtempSync(join(tmpdir(), "recre-bench-"));
try {
  const games = Array.from({ length: 20_000 }, randomGame);
  console.log("recre bowling stats   20,000 games  200,000 games  ratio (at most 12)  memory (under 400)");
  for (const [name, { header, row }] of Object.entries(LAYOUTS)) {
    const rows = games.map((game) => row(game).join(","));
    const [small, large] = [20_000, 200_000].map((count) =>
      measure(join(folder, "games.csv"), header, rows, count),
    );
    console.log(
      name.padEnd(20),
      `${small.seconds.toFixed(2)} s`.padStart(13),
      `${large.seconds.toFixed(2)} s`.padStart(14),
      (large.seconds / small.seconds).toFixed(1).padStart(19),
      `${large.megabytes.toFixed(0)} MB`.padStart(19),
    );
  }
} finally {
  rmSync(folder, { recursive: true, force: true });
}
