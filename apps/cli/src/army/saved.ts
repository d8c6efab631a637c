import { Game } from "@recre/army";
import { fromRecord, resultsByLevel } from "@recre/army/record";
import type { Context } from "../shared/context.js";
import type { SaveFile } from "../shared/saves/save-file.js";
import type { OpenedGame, SavedGames, Standings } from "../shared/saves/saved-games.js";
import { table } from "../shared/terminal/table.js";
import { fight } from "./play.js";
import { showResult, summary } from "./result.js";
import { narrate } from "./view/narration.js";
import { overview } from "./view/overview.js";
import { type Voice, voiceOf } from "./wording/voice.js";

export const savedGames: SavedGames = {
  open(record: unknown, context: Context): OpenedGame {
    const saved = fromRecord(record);
    const { game, startedAt } = saved;
    const voice = voiceOf(context);
    return {
      startedAt,
      finished: game.player === null,
      summary: summary(voice, game),
      resume: (file: SaveFile): Promise<void> => fight(context, saved, file),
      steps: (): Iterable<string> => screensOf(voice, game),
      showResult: (): void => showResult(context, game),
    };
  },

  standings(records: readonly unknown[], context: Context): Standings {
    const { text, words } = voiceOf(context);
    const levels = resultsByLevel(records.map((record) => fromRecord(record)));
    const rows = levels.map(({ level, won, lost }) => [text.player[level], `${won}`, `${lost}`]);
    const columns = words.standingsColumns.map((title, index) => ({
      title,
      align: index === 0 ? ("left" as const) : ("right" as const),
    }));
    return { json: { levels }, screen: rows.length === 0 ? "" : table(columns, rows) };
  },
};

function* screensOf(voice: Voice, game: Game): Generator<string> {
  yield overview(voice, Game.fromSetUp(game.setUp).battle);
  for (const step of game.steps)
    yield `${overview(voice, step.battle, { action: step.action })}\n${narrate(voice, step)}`;
}
