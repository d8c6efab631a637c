import type { Context } from "../context.js";
import { Fault, UsageFault } from "../fault.js";
import { choose } from "../prompts/ask.js";
import type { Choice } from "../prompts/question.js";
import { printable } from "../terminal/printable.js";
import { truncate } from "../terminal/table.js";
import { localTime } from "./local-time.js";
import { type OpenedFile, openNamed, openStored } from "./open.js";

const MENU_LENGTH = 50;
const MENU_WIDTH = 72;

export async function replay(context: Context, name: string | undefined): Promise<void> {
  const file = name === undefined ? await chooseStored(context) : await openNamed(context, name);
  if (!file) return;
  if (context.json || (await showSteps(context, file.opened.steps()))) await file.opened.showResult();
}

/** Gives false if the viewer left before the end. */
async function showSteps(context: Context, steps: Iterable<string>): Promise<boolean> {
  let pausing = context.interactive && context.host.stdout.isTTY === true;
  for (const step of steps) {
    context.print(`\n${step}`);
    if (!pausing) continue;
    const next = await choose(context, context.pick({ en: "Replay", fr: "Relecture" }), [
      { value: "step", label: context.pick({ en: "Next step", fr: "Étape suivante" }) },
      { value: "rest", label: context.pick({ en: "Show the rest", fr: "Afficher la suite" }) },
      { value: undefined, label: context.pick({ en: "Quit", fr: "Quitter" }) },
    ]);
    if (next === undefined) return false;
    pausing = next === "step";
  }
  return true;
}

async function chooseStored(context: Context): Promise<OpenedFile | undefined> {
  if (!context.interactive) {
    throw new UsageFault({
      en: "Name the file to replay. See recre list.",
      fr: "Indiquez le fichier à revoir. Voir recre list.",
    });
  }
  const choices: Choice<OpenedFile>[] = [];
  for await (const file of openStored(context)) {
    const label = `${localTime(file.opened.startedAt)}  ${file.game}  ${printable(file.opened.summary)}`;
    if (choices.push({ value: file, label: truncate(label, MENU_WIDTH) }) === MENU_LENGTH) break;
  }
  if (choices.length === 0) {
    throw new Fault("nothing-to-replay", {
      en: "No game is saved yet.",
      fr: "Aucune partie n'est enregistrée.",
    });
  }
  return choose(context, context.pick({ en: "Which game?", fr: "Quelle partie ?" }), choices);
}
