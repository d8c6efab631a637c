import type { Context } from "./context.js";
import type { Bilingual } from "./language.js";
import { choose } from "./prompts/ask.js";
import { paint } from "./terminal/paint.js";

const ENTRIES: readonly (Bilingual & { readonly command: string })[] = [
  { command: "bowling play", en: "Keep score at bowling", fr: "Compter les points au bowling" },
  { command: "tamagoshi play", en: "Raise a colony of tamagoshis", fr: "Élever une colonie de tamagoshis" },
  { command: "tamagoshi play --daily", en: "Play the daily colony", fr: "Jouer la colonie du jour" },
  { command: "army play", en: "Lead dwarves or elves into battle", fr: "Mener nains ou elfes au combat" },
  { command: "resume", en: "Continue the latest game", fr: "Reprendre la dernière partie" },
  { command: "replay", en: "Watch a game again", fr: "Revoir une partie" },
  { command: "list", en: "Saved games and best results", fr: "Parties enregistrées et meilleurs résultats" },
  { command: "bowling stats", en: "Bowling statistics", fr: "Statistiques de bowling" },
];

/** Opens the menu, and gives the arguments of the chosen command. */
export async function chooseCommand(context: Context): Promise<string[] | undefined> {
  context.say(`\n${paint.bold("Récré")}  ${paint.dim("bowling · tamagoshi · army")}`);
  return choose(context, context.pick({ en: "What shall we play?", fr: "À quoi joue-t-on ?" }), [
    ...ENTRIES.map((entry) => ({
      value: entry.command.split(" "),
      label: context.pick(entry),
      hint: `recre ${entry.command}`,
    })),
    { value: undefined, label: context.pick({ en: "Quit", fr: "Quitter" }) },
  ]);
}
