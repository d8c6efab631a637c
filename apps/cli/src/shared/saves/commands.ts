import type { Command } from "commander";
import { addExamples } from "../command.js";
import type { Context } from "../context.js";

export function addSavedGameCommands(program: Command, context: Context): void {
  const file = context.pick({
    en: "a saved game: its path, or its name in recre list",
    fr: "une partie enregistrée : son chemin, ou son nom dans recre list",
  });

  const resume = program
    .command("resume")
    .description(
      context.pick({
        en: "Continue the latest unfinished game, or the given one.",
        fr: "Reprend la dernière partie en cours, ou celle indiquée.",
      }),
    )
    .argument("[file]", file)
    .action(async (name: string | undefined) => (await import("./resume.js")).resume(context, name));
  addExamples(resume, context, ["recre resume", "recre resume friday.json"]);

  const replay = program
    .command("replay")
    .description(
      context.pick({
        en: "Show a saved game again, step by step.",
        fr: "Remontre une partie enregistrée, étape par étape.",
      }),
    )
    .argument("[file]", file)
    .action(async (name: string | undefined) => (await import("./replay.js")).replay(context, name));
  addExamples(replay, context, ["recre replay", "recre replay friday.json --json"]);

  const list = program
    .command("list")
    .description(
      context.pick({
        en: "List the saved games and the best results.",
        fr: "Liste les parties enregistrées et les meilleurs résultats.",
      }),
    )
    .action(async () => (await import("./list.js")).list(context));
  addExamples(list, context, ["recre list", "recre list --json"]);
}
