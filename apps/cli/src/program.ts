import type { Command } from "commander";
import manifest from "../package.json" with { type: "json" };
import { addArmyCommands } from "./army/commands.js";
import { addBowlingCommands } from "./bowling/commands.js";
import { addExamples, RecreCommand } from "./shared/command.js";
import type { Context } from "./shared/context.js";
import { addSavedGameCommands } from "./shared/saves/commands.js";
import { addTamagoshiCommands } from "./tamagoshi/commands.js";

/** Declares every command. A command's own code is imported only when it runs. */
export function createProgram(context: Context): Command {
  const program = new RecreCommand("recre", context)
    .description(
      context.pick({
        en: "Keep bowling scores, raise tamagoshis, lead dwarves against elves.",
        fr: "Comptez les points au bowling, élevez des tamagoshis, menez des nains contre des elfes.",
      }),
    )
    .version(
      manifest.version,
      "-V, --version",
      context.pick({ en: "show the version", fr: "affiche la version" }),
    );
  addExamples(program, context, [
    "recre",
    "recre bowling score X 7/ 9- X -8 8/ -6 X X X81",
    "recre tamagoshi play --pets 3",
    "recre army play --level easy",
    "recre resume",
  ]);
  addBowlingCommands(program, context);
  addTamagoshiCommands(program, context);
  addArmyCommands(program, context);
  addSavedGameCommands(program, context);

  return program.withoutSubcommand(async (): Promise<void> => {
    if (!context.interactive) return program.outputHelp();
    const { chooseCommand } = await import("./shared/menu.js");
    const args = await chooseCommand(context);
    if (args) await createProgram(context).parseAsync(args, { from: "user" });
  });
}
