import { basename } from "node:path";
import type { Context } from "../context.js";
import { paint } from "../terminal/paint.js";
import { printable } from "../terminal/printable.js";
import { withProgress } from "../terminal/progress.js";
import { dataFolder } from "./data-folder.js";
import { localTime } from "./local-time.js";
import { type OpenedFile, openStored, savedGamesOf } from "./open.js";
import { GAME_NAMES, type GameName, type Standings } from "./saved-games.js";
import type { FileProblem } from "./stored-files.js";

export async function list(context: Context): Promise<void> {
  const files: OpenedFile[] = [];
  const problems: FileProblem[] = [];
  await withProgress(context, context.pick({ en: "Games read:", fr: "Parties lues :" }), async (report) => {
    for await (const file of openStored(context, (problem) => problems.push(problem)))
      report(files.push(file));
  });
  const standings = await standingsOf(context, files);
  const folder = dataFolder(context);
  const games = files.map(({ path, game, opened: { startedAt, finished, summary } }) => ({
    path,
    game,
    startedAt,
    finished,
    summary,
  }));
  const best = Object.fromEntries([...standings].map(([game, { json }]) => [game, json]));

  context.result({ folder, games, standings: best, problems }, () =>
    [
      heading(context, files.length, printable(folder)),
      // The latest comes last, where the eye is.
      files
        .map((file) => entry(context, file))
        .reverse()
        .join("\n"),
      ...[...standings.values()].map(({ screen }) => screen),
    ]
      .filter((part) => part !== "")
      .join("\n\n"),
  );
  for (const { message } of problems) context.complain(message);
  if (problems.length > 0) context.exitCode = 1;
}

async function standingsOf(
  context: Context,
  files: readonly OpenedFile[],
): Promise<Map<GameName, Standings>> {
  const standings = new Map<GameName, Standings>();
  for (const game of GAME_NAMES) {
    const records = files.filter((file) => file.game === game).map(({ record }) => record);
    const found = records.length > 0 ? (await savedGamesOf(game)).standings?.(records, context) : undefined;
    if (found) standings.set(game, found);
  }
  return standings;
}

function heading(context: Context, count: number, folder: string): string {
  return count === 0
    ? context.pick({
        en: `No game is saved in ${folder}`,
        fr: `Aucune partie n'est enregistrée dans ${folder}`,
      })
    : context.pick({ en: `Games saved in ${folder}`, fr: `Parties enregistrées dans ${folder}` });
}

function entry(context: Context, { path, opened }: OpenedFile): string {
  const state = opened.finished
    ? paint.green(context.pick({ en: "finished", fr: "terminée" }))
    : paint.yellow(context.pick({ en: "unfinished", fr: "en cours" }));
  const title = `${localTime(opened.startedAt)}  ${paint.bold(printable(basename(path)))}  ${state}`;
  return `${title}\n  ${printable(opened.summary)}`;
}
