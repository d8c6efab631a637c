import { type Command, Option, type ParseOptionsResult } from "commander";
import { addExamples, RecreCommand } from "../shared/command.js";
import type { Context } from "../shared/context.js";
import { addSaveOptions, wholeNumber } from "../shared/options.js";
import { addCheckCommand } from "./check/command.js";
import type { ExportOptions } from "./export.js";
import type { PlayOptions } from "./play.js";
import type { ScoreOptions } from "./score.js";
import type { StatsOptions } from "./stats.js";

/** An option has a letter that no mark has. */
const OPTION = /^--?[a-z-]*[a-eh-wyz]/i;

/** A command whose arguments may start with a dash, which is a miss: `-8`, `-/` and `--` are frames. */
class MarksCommand extends RecreCommand {
  override parseOptions(args: string[]): ParseOptionsResult {
    const takesValue = (arg: string | undefined): boolean =>
      this.options.some(({ long, required }) => required && long === arg);
    // A leading space hides the dash from the parser, and means nothing in a game.
    return super.parseOptions(
      args.map((arg, index) =>
        arg.startsWith("-") && !OPTION.test(arg) && !takesValue(args[index - 1]) ? ` ${arg}` : arg,
      ),
    );
  }
}

export function addBowlingCommands(program: Command, context: Context): void {
  const bowling = program.command("bowling").description(
    context.pick({
      en: "Score games, keep score live, and get statistics.",
      fr: "Compte les points, tient la feuille de match et calcule les statistiques.",
    }),
  );
  addExamples(bowling, context, [
    "recre bowling score X 7/ 9- X -8 8/ -6 X X X81",
    "recre bowling play Ada Basile",
    "recre bowling stats league.csv",
  ]);
  addScore(bowling, context);
  addPlay(bowling, context);
  addStats(bowling, context);
  addExport(bowling, context);
  addCheckCommand(bowling, context);
}

function rulesOption(context: Context): Option {
  const description = context.pick({
    en: "scoring system, traditional by default",
    fr: "mode de comptage, traditional par défaut",
  });
  return new Option("--rules <rules>", description).choices(["traditional", "current-frame", "no-tap"]);
}

function filesDescription(context: Context): string {
  return context.pick({
    en: "score files, or - for standard input; with none, your saved games",
    fr: "fichiers de scores, ou - pour l'entrée standard ; à défaut, vos parties enregistrées",
  });
}

function addScore(bowling: Command, context: Context): void {
  const score = new MarksCommand("score", context)
    .description(
      context.pick({
        en: "Score a game, or all the games of a file.",
        fr: "Compte les points d'une partie, ou de toutes celles d'un fichier.",
      }),
    )
    .argument(
      "[game...]",
      context.pick({
        en: "marks or pin counts; with none, games come from standard input",
        fr: "marques ou nombres de quilles ; à défaut, les parties viennent de l'entrée standard",
      }),
    )
    .option(
      "--file <file>",
      context.pick({
        en: "a score file: text, CSV, TSV or xlsx",
        fr: "un fichier de scores : texte, CSV, TSV ou xlsx",
      }),
    )
    .addOption(rulesOption(context))
    .option(
      "--explain",
      context.pick({
        en: "show where each frame's points come from",
        fr: "montre d'où viennent les points de chaque tour",
      }),
    )
    .action(async (marks: string[], options: ScoreOptions) =>
      (await import("./score.js")).score(context, marks, options),
    );
  bowling.addCommand(score);
  addExamples(score, context, [
    "recre bowling score X 7/ 9- X -8 8/ -6 X X X81",
    "recre bowling score 10 7 3 9 0 --explain",
    'recre bowling score "X (8)/ F9" --rules current-frame',
    "recre bowling score --file league.xlsx --json",
  ]);
}

function addPlay(bowling: Command, context: Context): void {
  const play = bowling
    .command("play")
    .description(
      context.pick({
        en: "Keep score ball by ball, with undo and corrections.",
        fr: "Tient la feuille boule après boule, avec annulation et corrections.",
      }),
    )
    .argument(
      "[name...]",
      context.pick({ en: "the players, in playing order", fr: "les joueurs, dans l'ordre de passage" }),
    )
    .addOption(rulesOption(context))
    .option(
      "--handicap <name=n>",
      context.pick({
        en: "points added to a player's score; repeatable",
        fr: "points ajoutés au score d'un joueur ; répétable",
      }),
      (value: string, earlier: string[] = []): string[] => [...earlier, value],
    )
    .action(async (names: string[], options: PlayOptions) =>
      (await import("./play.js")).play(context, names, options),
    );
  addSaveOptions(play, context);
  addExamples(play, context, [
    "recre bowling play Ada Basile",
    "recre bowling play Ada Basile --handicap Basile=40 --rules no-tap",
    "recre bowling play Ada --save friday.json",
  ]);
}

function addStats(bowling: Command, context: Context): void {
  const stats = bowling
    .command("stats")
    .description(
      context.pick({
        en: "Give each player's average, handicap and rates.",
        fr: "Donne la moyenne, le handicap et les taux de réussite de chaque joueur.",
      }),
    )
    .argument("[file...]", filesDescription(context))
    .addOption(rulesOption(context))
    .option(
      "--basis <n>",
      context.pick({ en: "basis of the handicap, 220 by default", fr: "base du handicap, 220 par défaut" }),
      wholeNumber(context, 0, 300),
    )
    .option(
      "--percent <n>",
      context.pick({
        en: "percentage of the handicap, 90 by default",
        fr: "pourcentage du handicap, 90 par défaut",
      }),
      wholeNumber(context, 0, 100),
    )
    .action(async (paths: string[], options: StatsOptions) =>
      (await import("./stats.js")).stats(context, paths, options),
    );
  addExamples(stats, context, [
    "recre bowling stats",
    "recre bowling stats autumn.csv spring.xlsx --basis 210 --percent 80",
  ]);
}

function addExport(bowling: Command, context: Context): void {
  const command = bowling
    .command("export")
    .description(
      context.pick({
        en: "Write games as CSV, for a spreadsheet.",
        fr: "Écrit des parties en CSV, pour un tableur.",
      }),
    )
    .argument("[file...]", filesDescription(context))
    .addOption(rulesOption(context))
    .option(
      "--output <file>",
      context.pick({
        en: "write to this file instead of standard output",
        fr: "écrit dans ce fichier plutôt que sur la sortie standard",
      }),
    )
    .option(
      "--force",
      context.pick({ en: "replace that file if it exists", fr: "remplace ce fichier s'il existe" }),
    )
    .action(async (paths: string[], options: ExportOptions) =>
      (await import("./export.js")).exportGames(context, paths, options),
    );
  addExamples(command, context, [
    "recre bowling export --output my-games.csv",
    "recre bowling export notes.txt",
  ]);
}
