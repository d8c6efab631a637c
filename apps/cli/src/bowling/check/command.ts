import type { Command } from "commander";
import { addExamples } from "../../shared/command.js";
import type { Context } from "../../shared/context.js";
import { wholeNumber } from "../../shared/options.js";
import type { CheckOptions } from "./check.js";

const DEFAULT_TIMEOUT_SECONDS = 3;
const MAX_TIMEOUT_SECONDS = 600;

const HELP = {
  en: {
    summary: "check students' PartieMonoJoueur",
    description:
      "Check students' PartieMonoJoueur: every method, after every ball. This runs their code with your rights: it is no sandbox.",
    paths: "a JavaScript or TypeScript module, or a Java project",
    strict: "also count the refusal of impossible counts",
    csv: "write the marks to this .csv file",
    force: "replace that file if it exists",
    timeout: "time allowed for one call",
  },
  fr: {
    summary: "vérifie des PartieMonoJoueur d'étudiants",
    description:
      "Vérifie des PartieMonoJoueur d'étudiants : chaque méthode, après chaque boule. Leur code s'exécute avec vos droits : ce n'est pas un bac à sable.",
    paths: "un module JavaScript ou TypeScript, ou un projet Java",
    strict: "compte aussi le refus des lancers impossibles",
    csv: "écrit les notes dans ce fichier .csv",
    force: "remplace ce fichier s'il existe",
    timeout: "temps accordé à un appel",
  },
};

export function addCheckCommand(bowling: Command, context: Context): void {
  const help = context.pick(HELP);
  const command = bowling
    .command("check")
    .summary(help.summary)
    .description(help.description)
    .argument("<path...>", help.paths)
    .option("--strict", help.strict)
    .option("--csv <file>", help.csv)
    .option("--force", help.force)
    .option(
      "--timeout <seconds>",
      help.timeout,
      wholeNumber(context, 1, MAX_TIMEOUT_SECONDS),
      DEFAULT_TIMEOUT_SECONDS,
    )
    .action(async (paths: string[], options: CheckOptions): Promise<void> => {
      const { check } = await import("./check.js");
      await check(context, paths, options);
    });
  addExamples(command, context, [
    "recre bowling check PartieMonoJoueur.ts",
    "recre bowling check tp-bowling --strict",
    "recre bowling check rendus/* --csv notes.csv",
  ]);
}
