export const english = {
  askCount: "How many pets? Three to six make a good game.",
  askName: (number: number): string => `What is pet ${number} called?`,
  notStarted: "No game was started.",
  daily: (day: string): string => `daily colony of ${day}`,
  rules: (lifetime: number, withFun: boolean): string =>
    `Keep them going until age ${lifetime}. Each turn you may feed one pet${withFun ? " and play with one" : ""}. ` +
    "Their levels are hidden: a pet complains well before it drops, so notice who has been asking the longest.",
  speciesAre: "Each pet is secretly one of these, with its losses each turn:",
  howToAnswer: "Answer with a pet's name or number, - for nobody, or ? for a hint.",
  answerForms: "a number or a name, - for nobody, ? for a hint",

  turn: (turn: number, lifetime: number): string => `Turn ${turn} of ${lifetime}`,
  turnLabel: "turn",
  complaints: { energy: "hunger", fun: "boredom" },
  legend: "   · fine   ! complained   + accepted care   x refused it",
  quote: (speech: string): string => `"${speech}"`,
  leftAt: (age: number): string => `out in turn ${age}`,
  alreadyChosen: (name: string): string => `Already chosen for this turn's meal: ${name}`,
  quietTurn: "The turn goes by.",
  coach: "Coach:",

  report: "Report",
  unfinished: "Unfinished game",
  difficulty: (difficulty: string): string => `Difficulty: ${difficulty}`,
  seed: (seed: number): string => `seed ${seed}`,
  score: (score: number, finished: boolean): string => `${finished ? "Score" : "Score so far"}: ${score}%`,
  points: (score: number): string => `Score ${score}%`,

  review: "Review",
  reviewing: "Reviewing the game",
  levelsLegend: "The hidden levels at the start of each turn (+ accepted care, x refused it).",
  costRow: "Cost",
  flawless: "No move cost you anything worth a mention. Well played!",
  totalCost: (points: string): string => `Luck aside, your moves cost ${points} points. The dearest:`,
  costlyTurn: (turn: number, points: string, exact: boolean): string =>
    `Turn ${turn}: ${points} points${exact ? "" : " (estimate)"}`,
  played: (move: string): string => `You chose to ${move}.`,
  better: (move: string): string => `It was better to ${move}.`,

  bestColumns: { difficulty: "Tamagoshi", score: "Best score", date: "Set on", games: "Games" },

  series: (difficulty: string, games: number, seed: number): string =>
    `${difficulty} · ${games} game${games === 1 ? "" : "s"} · seed ${seed}`,
  rankingColumns: { policy: "Policy", score: "Mean score", margin: "95% margin" },
  policies: {
    nobody: "cares for nobody",
    random: "picks at random",
    coach: "listens and remembers",
    lowest: "peeks, serves the lowest",
    optimal: "peeks, plays perfectly",
  },
  yourPolicy: "yours",

  solving: "Positions searched:",
  bestMove: (move: string): string => `Best move: ${move} (counted from 0)`,
  expectedAges: (sum: string): string => `Expected sum of final ages: ${sum}`,
  expectedScore: (score: string): string => `Expected score: ${score}%`,
};

export type Wording = typeof english;
