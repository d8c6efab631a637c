import { type Command, InvalidArgumentError } from "commander";
import type { Context } from "./context.js";

/** The largest seed: the libraries draw from 32 bits. */
const MAX_SEED = 2 ** 32 - 1;

/** Parses an option's value as a whole number between two bounds, both included. */
export function wholeNumber(context: Context, min: number, max: number): (value: string) => number {
  return (value: string): number => {
    const number = Number(value);
    if (/^-?\d+$/.test(value) && number >= min && number <= max) return number;
    throw new InvalidArgumentError(
      context.pick({
        en: `Give a whole number from ${min} to ${max}.`,
        fr: `Donnez un nombre entier de ${min} à ${max}.`,
      }),
    );
  };
}

export function addSeedOption(command: Command, context: Context): Command {
  const description = context.pick({
    en: "the same seed gives the same draws",
    fr: "une même graine donne les mêmes tirages",
  });
  return command.option("--seed <n>", description, wholeNumber(context, 0, MAX_SEED));
}

/** The seed to use when the user gives none. */
export function randomSeed(): number {
  return Math.floor(Math.random() * (MAX_SEED + 1));
}

export interface SaveOptions {
  readonly save?: string;
  readonly force?: boolean;
}

export function addSaveOptions(command: Command, context: Context): Command {
  return command
    .option(
      "--save <file>",
      context.pick({
        en: "save to this file instead of the data folder",
        fr: "enregistre dans ce fichier plutôt que dans le dossier de données",
      }),
    )
    .option(
      "--force",
      context.pick({ en: "replace that file if it exists", fr: "remplace ce fichier s'il existe" }),
    );
}
