import type { Context } from "../context.js";
import { Fault } from "../fault.js";
import { type OpenedFile, openNamed, openStored } from "./open.js";
import { SaveFile } from "./save-file.js";

export async function resume(context: Context, name: string | undefined): Promise<void> {
  const { path, bytes, opened } =
    name === undefined ? await latestUnfinished(context) : await openNamed(context, name);
  if (!opened.finished) return opened.resume(new SaveFile(context, path, bytes));
  context.say(context.pick({ en: "This game is already over.", fr: "Cette partie est déjà terminée." }));
  await opened.showResult();
}

async function latestUnfinished(context: Context): Promise<OpenedFile> {
  for await (const file of openStored(context)) {
    if (!file.opened.finished) return file;
  }
  throw new Fault("nothing-to-resume", {
    en: "There is no unfinished game to resume.",
    fr: "Il n'y a aucune partie en cours à reprendre.",
  });
}
