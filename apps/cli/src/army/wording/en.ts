const count = (amount: number, noun: string): string => `${amount} ${noun}${amount === 1 ? "" : "s"}`;

export const en = {
  labelled: (label: string, text: string): string => `${label}: ${text}`,
  percent: (figure: string): string => `${figure}%`,
  bot: (level: string): string => `${level} bot`,

  whichOpponent: "Who do you fight?",
  secondPlayer: "A friend, at this keyboard",
  whichPeople: "Which people do you lead?",
  whichArmy: "With which army?",
  readyMade: "The ready-made army",
  recruit: (budget: number): string => `Recruit my own (${count(budget, "point")})`,
  randomArmy: "A random army",
  nextRecruit: (points: number): string => `Who joins? ${count(points, "point")} left`,
  whichWeapon: "With which weapon?",
  dismiss: "Send the last recruit home",
  armyComplete: "Your army is complete.",
  toBattle: "To battle!",
  rosterColumns: ["", "Unit", "Weapon", "Points"],

  round: (round: number): string => `Round ${round}`,
  march: "the march",
  mistComes: (round: number): string => `Mist closes in: round ${round}`,
  mistEverywhere: "Mist covers everything",
  nextMist: "Mist soon",
  acted: "has acted",
  life: (life: number, most: number): string => `${life}/${most} life`,
  threatenedBy: "Threatened by",
  canHit: "Can hit from here",
  against: " against ",
  wonIn: (victory: string, rounds: number): string => `${victory} (${count(rounds, "round")})`,

  chooseUnit: (people: string): string => `${people}, pick a unit: its number, or arrows and Enter`,
  chooseSquare: (name: string): string => `Where does ${name} go? Arrows, then Enter.`,
  aimTip: "Or pick an enemy.",
  squareMarks: "o can go · x can hit from there",
  chooseDeed: (name: string): string => `What does ${name} do?`,
  confirm: "This is exactly what will happen. ↑↓ choose · Enter confirms",
  hinted: "Hint: the hard bot would play this.",
  outOfReach: (name: string): string => `Out of reach for ${name} this turn.`,
  undone: "Action taken back.",
  goOn: "Press Enter to go on",
  pageKeys: (page: number, pages: number): string => `${page}/${pages} · Enter next · ← previous · Esc close`,
  shortcuts: "Esc back · i hint · t threats · u undo · l log · ? rules · q quit",
  victory: "You win! Enter to leave",
  defeat: "You lose. Enter to leave, or u to take back your last action",
  over: "The battle is over. Enter to leave",

  boardTitle: "The board",
  unitKey: [
    "Side and number, then weapon. Hollow (△ ▽) once it has acted.",
    "Skill and life, then # if rooted or * if fuming.",
  ],
  threatKey: "within an enemy's reach",
  controlsTitle: "Your turn",
  controls:
    "Pick a unit, a square, then a deed. You see the exact outcome before you confirm, and you can undo. Press ? at any time for all the rules.",
  notationTitle: "Typing an action",
  whichAction: (side: string, squares: string): string => `${side}, your action? Ready: ${squares}`,
  answers: [
    { example: "? d2-d4 x d5", meaning: "shows what that action would do" },
    { example: "auto", meaning: "lets the easy bot play this turn" },
  ],
  otherAnswers: "Also: hint, threats, undo, help, quit.",

  standingsColumns: ["Army: against the bot", "Won", "Lost"],
  battles: "Battles",
  simulated: (games: number, seed: number): string => `${count(games, "battle")}, seed ${seed}`,
  simulationColumns: ["Wins", "Share", "Margin (95%)"],
  firstPlayer: "First player",
  stronger: (name: string): string => `${name} is the stronger bot.`,
  tooClose: "Too close to call: the gap is within the margin of error.",
  lengths: (mean: string, most: number): string => `Rounds a battle: ${mean} on average, ${most} at most.`,
  forfeited: (name: string, games: number, first: number): string =>
    `${name} forfeited ${count(games, "battle")}. In battle ${first}:`,
  tooSlow: (seconds: number): string =>
    `no action after ${seconds} s, so it loses the remaining battles too.`,
};

export type Wording = typeof en;
