import { type Game, SIDES } from "@recre/army";
import type { Context } from "../shared/context.js";
import { paint } from "../shared/terminal/paint.js";
import { overview } from "./view/overview.js";
import { type Voice, voiceOf } from "./wording/voice.js";

export function showResult(context: Context, game: Game): void {
  const voice = voiceOf(context);
  const { battle, setUp } = game;
  const { winner, round } = battle;
  const document = {
    finished: winner !== null,
    winner: winner && setUp.armies[winner].people.id,
    winningSide: winner,
    rounds: round,
    seed: setUp.seed,
  };
  context.result(document, () => `\n${overview(voice, battle)}\n\n${paint.bold(summary(voice, game))}`);
}

/** Who fights whom, and how it stands. */
export function summary({ text, words }: Voice, { battle, setUp }: Game): string {
  const armies = SIDES.map((side) => {
    const { people, player } = setUp.armies[side];
    return `${text.people(people)} (${text.player[player].toLowerCase()})`;
  });
  const { winner, round } = battle;
  const state =
    winner === null
      ? words.round(round)
      : words.wonIn(text.event({ type: "won", side: winner, people: setUp.armies[winner].people }), round);
  return `${armies.join(words.against)}. ${state}`;
}
