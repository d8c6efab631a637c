import { type Command, Option } from "commander";
import { addExamples } from "../shared/command.js";
import type { Context } from "../shared/context.js";
import { addSaveOptions, addSeedOption, wholeNumber } from "../shared/options.js";
import type { PlayOptions } from "./set-up.js";
import type { SimulateOptions } from "./simulate.js";

const DEFAULT_GAMES = 100;
const MOST_GAMES = 1_000_000;

export function addArmyCommands(program: Command, context: Context): void {
  const army = program
    .command("army")
    .description(
      context.pick({ en: "a battle of dwarves and elves", fr: "une bataille de nains et d'elfes" }),
    );
  addExamples(army, context, ["recre army play", "recre army simulate normal easy"]);
  addPlay(army, context);
  addSimulate(army, context);
}

function addPlay(army: Command, context: Context): void {
  const say = (en: string, fr: string): string => context.pick({ en, fr });
  const play = army
    .command("play")
    .summary(say("fight a bot or a friend", "affronte un robot ou un ami"))
    .description(
      say(
        "Fights a bot or a friend. When input is piped, each line is an action (d1-d3, d3-d4 x d5, d3 ! e5, d3 fireball e4), auto, undo, hint or help.",
        "Affronte un robot ou un ami. Si l'entrée est redirigée, chaque ligne est une action (d1-d3, d3-d4 x d5, d3 ! e5, d3 fireball e4), auto, annuler, indice ou aide.",
      ),
    )
    .option("--people <id>", say("your people: dwarves or elves", "votre peuple : dwarves ou elves"))
    .option("--enemy <id>", say("the other side's people", "le peuple adverse"))
    .option("--level <level>", say("the bot: easy, normal or hard", "le robot : easy, normal ou hard"))
    .addOption(
      new Option(
        "--two-players",
        say("two players at one keyboard", "deux joueurs au même clavier"),
      ).conflicts("level"),
    )
    .action(
      async (options: PlayOptions): Promise<void> => (await import("./play.js")).play(context, options),
    );
  addSaveOptions(addSeedOption(addContentOption(play, context), context), context);
  addExamples(play, context, [
    "recre army play",
    "recre army play --people elves --level hard",
    "recre army play --two-players --save duel.json",
    "recre army play --content trolls.json --people trolls",
  ]);
}

function addSimulate(army: Command, context: Context): void {
  const say = (en: string, fr: string): string => context.pick({ en, fr });
  const simulate = army
    .command("simulate")
    .summary(say("play two bots against each other", "fait s'affronter deux robots"))
    .description(
      say(
        "Plays two bots against each other, on random fields with random armies. Your own bot is a module whose default export takes (battle, tools) and returns an action. It runs with your rights, in no sandbox.",
        "Fait s'affronter deux robots, sur des terrains et avec des armées tirés au sort. Votre robot est un module dont l'export par défaut reçoit (battle, tools) et renvoie une action. Il s'exécute avec vos droits, sans bac à sable.",
      ),
    )
    .argument(
      "<bot>",
      say("random, easy, normal, hard or a module", "random, easy, normal, hard ou un module"),
    )
    .argument("<rival>", say("likewise", "de même"))
    .option(
      "--games <n>",
      say("battles to play; a multiple of 4 is fairest", "batailles à jouer, de préférence un multiple de 4"),
      wholeNumber(context, 1, MOST_GAMES),
      DEFAULT_GAMES,
    )
    .option("--people <id>", say("the first army's people", "le peuple de la première armée"))
    .option("--enemy <id>", say("the second army's people", "le peuple de la seconde armée"))
    .action(
      async (bot: string, rival: string, options: SimulateOptions): Promise<void> =>
        (await import("./simulate.js")).simulateBattles(context, [bot, rival], options),
    );
  addSeedOption(addContentOption(simulate, context), context);
  addExamples(simulate, context, [
    "recre army simulate normal easy --games 200 --seed 1",
    "recre army simulate ./mine.mjs hard --games 20",
    "recre army simulate easy easy --content trolls.json --people trolls",
  ]);
}

function addContentOption(command: Command, context: Context): Command {
  return command.option(
    "--content <file>",
    context.pick({
      en: "JSON that adds or changes peoples, weapons, skills and numbers",
      fr: "JSON qui ajoute ou modifie peuples, armes, compétences et valeurs",
    }),
  );
}
