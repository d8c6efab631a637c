import type { CommanderError } from "commander";
import { UsageFault } from "./fault.js";

// Commander words its errors in English only.
const FRENCH: readonly (readonly [RegExp, string])[] = [
  [/^unknown option '(.*?)'/, "option inconnue « $1 »"],
  [/^unknown command '(.*?)'/, "commande inconnue « $1 »"],
  [/^missing required argument '(.*?)'/, "il manque l'argument « $1 »"],
  [/^required option '(.*?)' not specified/, "il manque l'option « $1 »"],
  [/^option '(.*?)' argument missing/, "il manque la valeur de l'option « $1 »"],
  [/^option '(.*?)' argument '(.*)' is invalid/, "la valeur « $2 » ne convient pas à l'option « $1 »"],
  [/^command-argument value '(.*)' is invalid for argument '(.*?)'/, "« $1 » ne convient pas pour « $2 »"],
  [/^option '(.*?)' cannot be used with option '(.*?)'/, "les options « $1 » et « $2 » sont incompatibles"],
  [/^too many arguments.* Expected (\d+) .* got (\d+)/, "trop d'arguments : $2 au lieu de $1"],
  [/Allowed choices are/, "Les choix possibles sont"],
  [/\(Did you mean (?:one of )?(.*)\?\)/, "(Vouliez-vous dire $1 ?)"],
];

function asSentence(text: string): string {
  return `${text.charAt(0).toUpperCase()}${text.slice(1)}${text.endsWith(".") ? "" : "."}`;
}

/** Words one of the parser's errors in both languages. */
export function usageFault(error: CommanderError): UsageFault {
  if (error.code === "commander.help") {
    return new UsageFault({
      en: "Name one of the commands above.",
      fr: "Indiquez l'une des commandes ci-dessus.",
    });
  }
  const english = error.message.replace(/^error: /, "").replaceAll("\n", " ");
  const french = FRENCH.reduce((text, [pattern, wording]) => text.replace(pattern, wording), english);
  return new UsageFault({
    en: `${asSentence(english)} See --help.`,
    fr: `${asSentence(french)} Voir --help.`,
  });
}
