import { Command, type Help, Option } from "commander";
import type { Context } from "./context.js";
import { UsageFault } from "./fault.js";
import { LANGUAGES } from "./language.js";
import { SCREEN_WIDTH } from "./terminal/wrap.js";

const FRENCH_HELP = new Map([
  ["Usage:", "Usage :"],
  ["Arguments:", "Arguments :"],
  ["Options:", "Options :"],
  ["Commands:", "Commandes :"],
]);

function inFrench(description: string): string {
  return description.replace("choices: ", "choix : ").replace("default: ", "par défaut : ");
}

/** A command that speaks the user's language, takes `--json` and `--lang`, and never exits by itself. */
export class RecreCommand extends Command {
  readonly #context: Context;

  constructor(name: string | undefined, context: Context) {
    super(name);
    this.#context = context;
    const { stdout, stderr } = context.host;
    this.exitOverride()
      // A parent then leaves its subcommand's arguments alone, even `--`.
      .enablePositionalOptions()
      .helpCommand(false)
      .helpOption("-h, --help", context.pick({ en: "show this help", fr: "affiche cette aide" }))
      .option("--json", context.pick({ en: "give the result as JSON", fr: "donne le résultat en JSON" }))
      .addOption(
        new Option("--lang <language>", context.pick({ en: "language", fr: "langue" })).choices(LANGUAGES),
      )
      .configureOutput({
        writeOut: (text: string): void => void stdout.write(text),
        writeErr: (text: string): void => void stderr.write(text),
        // The error is thrown too, and worded where it is caught.
        outputError: (): void => {},
        getOutHelpWidth: (): number => SCREEN_WIDTH,
        getErrHelpWidth: (): number => SCREEN_WIDTH,
      })
      .configureHelp({ subcommandTerm: (command: Command): string => command.name(), minWidthToWrap: 20 });
  }

  override createCommand(name?: string): Command {
    return new RecreCommand(name, this.#context);
  }

  override createHelp(): Help {
    const help = super.createHelp();
    if (this.#context.language === "en") return help;
    help.styleTitle = (title: string): string => FRENCH_HELP.get(title) ?? title;
    help.styleDescriptionText = inFrench;
    return help;
  }

  /** Sets what runs when no subcommand is named. A mistyped one stays an error. */
  withoutSubcommand(action: () => Promise<void>): this {
    return this.allowExcessArguments().action(async (): Promise<void> => {
      const [unknown] = this.args;
      if (unknown === undefined) return action();
      const known = this.commands.map((command) => command.name()).join(", ");
      throw new UsageFault({
        en: `Unknown command '${unknown}'. The commands are: ${known}.`,
        fr: `Commande inconnue « ${unknown} ». Les commandes sont : ${known}.`,
      });
    });
  }
}

/** Ends a command's help with examples. */
export function addExamples(command: Command, context: Context, examples: readonly string[]): Command {
  const title = context.pick({ en: "Examples:", fr: "Exemples :" });
  return command.addHelpText("after", ["", title, ...examples.map((example) => `  ${example}`)].join("\n"));
}
