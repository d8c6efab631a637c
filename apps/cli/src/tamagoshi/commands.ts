import { type Command, Option } from "commander";
import { addExamples } from "../shared/command.js";
import type { Context } from "../shared/context.js";
import { addSaveOptions, addSeedOption, wholeNumber } from "../shared/options.js";
import type { PlayOptions } from "./play.js";
import type { SimulateOptions } from "./simulate.js";
import type { SolveOptions } from "./solve.js";

const MOST_GAMES = 10_000_000;
const MOST_POSITIONS = 4_000_000;

export function addTamagoshiCommands(program: Command, context: Context): void {
  const group = program.command("tamagoshi").description(
    context.pick({
      en: "Keep a colony of virtual pets alive, with a coach and a solver.",
      fr: "Gardez en vie une colonie de tamagoshis, avec coach et solveur.",
    }),
  );
  addPlay(group, context);
  addSimulate(group, context);
  addSolve(group, context);
  addExamples(group, context, [
    "recre tamagoshi play",
    "recre tamagoshi simulate --pets 4 --policy coach",
    "recre tamagoshi solve position.json",
  ]);
}

function sayIn(context: Context): (en: string, fr: string) => string {
  return (en, fr) => context.pick({ en, fr });
}

function budgetOption(context: Context): Option {
  const description = context.pick({
    en: "the most positions to search, up to 4000000; without it, a colony of over 6 pets or 10 turns gets only a few seconds",
    fr: "le nombre de positions à explorer, jusqu'à 4000000 ; sinon, quelques secondes seulement au-delà de 6 tamagoshis ou de 10 tours",
  });
  return new Option("--budget <n>", description).argParser(wholeNumber(context, 1, MOST_POSITIONS));
}

/** The options that describe a colony. Their limits are the library's, which is loaded only later. */
function addColonyOptions(command: Command, context: Context): void {
  const say = sayIn(context);
  command
    .option("--pets <n>", say("the number of pets", "le nombre de tamagoshis"))
    .option(
      "--needs <needs>",
      say("energy, or energy,fun (the default)", "energy, ou energy,fun (par défaut)"),
    )
    .option(
      "--lifetime <n>",
      say("the number of turns in a full life", "le nombre de tours d'une vie entière"),
    )
    .option(
      "--species",
      say(
        "hide big eaters and big players among the pets",
        "glisse de gros mangeurs et de gros joueurs dans la colonie",
      ),
    )
    .option(
      "--species-file <file>",
      say("use the species of this JSON file", "utilise les espèces de ce fichier JSON"),
    );
  addSeedOption(command, context);
}

function addPlay(group: Command, context: Context): void {
  const say = sayIn(context);
  const play = group
    .command("play")
    .summary(say("Play a game.", "Joue une partie."))
    .description(
      say(
        "Play a game. Each turn, feed one pet and play with one. An answer is a pet's name or number, - for nobody, or ? for a hint.",
        "Joue une partie. À chaque tour, choisissez qui nourrir et avec qui jouer. Une réponse est un nom, un numéro, - pour personne, ou ? pour un conseil.",
      ),
    )
    .argument("[names...]", say("the pets' names", "les noms des tamagoshis"));
  addColonyOptions(play, context);
  const daily = new Option(
    "--daily",
    say("today's colony, the same for everyone", "la colonie du jour, la même pour tous"),
  );
  play
    .addOption(daily.conflicts(["pets", "needs", "lifetime", "species", "speciesFile", "seed"]))
    .option(
      "--hints",
      say("show the coach's hint at every question", "affiche le conseil du coach à chaque question"),
    )
    .option("--review", say("add the review to the JSON result", "ajoute l'analyse au résultat JSON"))
    .option("--no-review", say("end with the report alone", "termine sur le seul bilan"));
  addSaveOptions(play, context).action(async (names: string[], options: PlayOptions) =>
    (await import("./play.js")).play(context, names, options),
  );
  addExamples(play, context, [
    "recre tamagoshi play",
    "recre tamagoshi play --daily",
    "recre tamagoshi play Kiwi Tofu Mochi --hints",
    "recre tamagoshi play --pets 5 --species --lifetime 12",
  ]);
}

function addSimulate(group: Command, context: Context): void {
  const say = sayIn(context);
  const simulate = group
    .command("simulate")
    .description(say("Measure policies over many games.", "Mesure des stratégies sur de nombreuses parties."))
    .option(
      "--policy <policy>",
      say(
        "nobody, random, coach, lowest, optimal, or a module of yours; repeat it to compare",
        "nobody, random, coach, lowest, optimal, ou votre module ; à répéter pour comparer",
      ),
      (policy: string, earlier: readonly string[] = []): string[] => [...earlier, policy],
    )
    .option(
      "--games <n>",
      say("the number of games", "le nombre de parties"),
      wholeNumber(context, 1, MOST_GAMES),
      1000,
    );
  addColonyOptions(simulate, context);
  simulate
    .addOption(budgetOption(context))
    .action(async (options: SimulateOptions) => (await import("./simulate.js")).compare(context, options));
  addExamples(simulate, context, [
    "recre tamagoshi simulate --pets 5",
    "recre tamagoshi simulate --pets 3 --policy coach --policy optimal",
    "recre tamagoshi simulate --pets 4 --policy ./mine.mjs",
    "",
    say("A policy such as mine.mjs:", "Une stratégie comme mine.mjs :"),
    "  export default ({ living, pick }) =>",
    "    ({ feed: pick(living), play: pick(living) });",
  ]);
}

function addSolve(group: Command, context: Context): void {
  const say = sayIn(context);
  const solve = group
    .command("solve")
    .description(
      say(
        "Find a position's best move and exact value.",
        "Trouve le meilleur coup d'une position et sa valeur.",
      ),
    )
    .argument("<file>", say("a position, as JSON", "une position, en JSON"))
    .addOption(budgetOption(context))
    .action(async (file: string, options: SolveOptions) =>
      (await import("./solve.js")).solve(context, file, options),
    );
  addExamples(solve, context, [
    "recre tamagoshi solve position.json",
    "",
    say("A position:", "Une position :"),
    '  { "needs": ["energy", "fun"], "age": 2, "lifeTime": 10, "pets": [',
    '    { "energy": 2, "maxEnergy": 6, "fun": 5, "maxFun": 8 },',
    '    { "energy": 4, "maxEnergy": 9, "fun": 1, "maxFun": 5 } ] }',
  ]);
}
