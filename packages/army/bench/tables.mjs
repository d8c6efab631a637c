import { simulate } from "../dist/bots/index.js";
import { standardContent } from "../dist/index.js";
import { table } from "./print.mjs";

const share = (wins, games, margin) => `${((100 * wins) / games).toFixed(1)} ±${(100 * margin).toFixed(1)}`;

export function strength({ full, seed }) {
  const row = table("wins against a weaker level (an equal would win 50%)", ["", "games", "wins %"]);
  const duels = [
    ["easy", "random", full ? 1000 : 100],
    ["normal", "easy", full ? 1000 : 100],
    ["hard", "easy", full ? 400 : 12],
    ["hard", "normal", full ? 400 : 12],
  ];
  for (const [first, second, games] of duels) {
    const { wins, margins } = simulate({ bots: [first, second], games, seed });
    row([`${first} against ${second}`, games, share(wins[0], games, margins.wins)]);
  }
}

export function balance({ full, seed }) {
  const row = table("each level against itself (fair is 50%)", [
    "",
    "games",
    "dwarves %",
    "opener %",
    "rounds, max",
  ]);
  const samples = full ? { easy: 2000, normal: 2000, hard: 400 } : { easy: 400, normal: 200 };
  for (const [level, games] of Object.entries(samples)) {
    const { armyWins, firstPlayerWins, margins, meanRounds, maxRounds } = simulate({
      bots: [level, level],
      games,
      seed,
    });
    row([
      level,
      games,
      share(armyWins[0], games, margins.armyWins),
      share(firstPlayerWins, games, margins.firstPlayerWins),
      `${meanRounds.toFixed(1)}, ${maxRounds}`,
    ]);
  }
}

export function armies({ full, seed }) {
  const { budget, weapons, skills } = standardContent;
  const row = table(
    "normal against itself, the ready-made armies, then single types against random armies (fair is 50%)",
    ["", "games", "wins %"],
  );
  const games = full ? 1000 : 20;
  const play = (label, people, army, enemy = "random") => {
    const { armyWins, margins } = simulate({
      bots: ["normal", "normal"],
      games,
      seed,
      armies: [{ people, army }, { army: enemy }],
    });
    row([label, games, share(armyWins[0], games, margins.armyWins)]);
  };
  play("ready-made dwarves and elves", "dwarves", "ready-made", "ready-made");
  for (const weapon of weapons) {
    for (const skill of skills) {
      const army = Array(budget / skill.cost).fill({ weapon: weapon.id, skill: skill.id });
      play(`${army.length} x ${weapon.id} ${skill.id}`, weapon.people, army);
    }
  }
}
