import { formatAction, type Game, type Outcome, squareName } from "@recre/army";
import { botAction, hint } from "@recre/army/bots";
import type { Context } from "../shared/context.js";
import { ask } from "../shared/prompts/ask.js";
import { actionTyped, type Session } from "./session.js";
import { answersHelp, briefing, legend, manual } from "./view/help.js";
import { forecast, narrate } from "./view/narration.js";
import { overview } from "./view/overview.js";
import { type Voice, voiceOf } from "./wording/voice.js";

/** What an answer leads to: another game, something to read, or the way out. */
type Reply = { readonly game: Game } | { readonly show: string } | "leave";

/** Plays from one answer a line: for piped input, and for a terminal too small for the full screen. */
export async function fightByLines(context: Context, session: Session): Promise<void> {
  const voice = voiceOf(context);
  const advance = (game: Game): void => {
    const isUndo = game.steps.length < session.game.steps.length;
    session.keep(game);
    context.say(isUndo ? voice.words.undone : latest(voice, game));
  };
  session.keep(session.game);
  context.say(opening(voice, session.game));
  while (session.game.player !== null) {
    const { game } = session;
    const next = game.player === "human" ? await askTurn(context, game) : game.play(botAction(game.battle));
    if (next === undefined) return;
    advance(next);
  }
}

function opening(voice: Voice, game: Game): string {
  if (game.steps.length > 0) return latest(voice, game);
  return [...briefing(voice, game.battle), "", ...legend(voice, game.battle), "", ...answersHelp(voice)].join(
    "\n",
  );
}

function latest(voice: Voice, { steps }: Game): string {
  return steps
    .slice(-1)
    .map((step) => narrate(voice, step))
    .join("");
}

async function askTurn(context: Context, game: Game): Promise<Game | undefined> {
  const voice = voiceOf(context);
  const { text, words } = voice;
  const { battle } = game;
  const ready = battle.readyUnits().map(({ square }) => squareName(square));
  context.say(`\n${overview(voice, battle)}`);
  for (;;) {
    const reply = await ask(context, {
      message: words.whichAction(text.side[battle.turn], ready.join(", ")),
      parse: (answer: string): Reply => replyTo(voice, game, answer),
    });
    if (reply === undefined || reply === "leave") return undefined;
    if ("game" in reply) return reply.game;
    context.say(reply.show);
  }
}

/** Both languages' words are understood, so that a script works whatever the locale. */
function replyTo(voice: Voice, game: Game, answer: string): Reply {
  const { battle } = game;
  const preview = (outcome: Outcome): Reply => ({
    show: `${formatAction(outcome.action)} · ${forecast(voice, battle, outcome)}`,
  });
  switch (answer.toLowerCase()) {
    case "undo":
    case "annuler":
      return { game: game.undo() };
    case "hint":
    case "indice":
      return preview(hint(battle));
    case "threats":
    case "menaces":
      return { show: overview(voice, battle, { threatsTo: battle.turn }) };
    case "?":
    case "help":
    case "aide":
      return { show: [...manual(voice, battle), "", ...answersHelp(voice)].join("\n") };
    case "quit":
    case "quitter":
      return "leave";
    default:
      return answer.startsWith("?")
        ? preview(battle.play(actionTyped(battle, answer.slice(1))))
        : { game: game.play(actionTyped(battle, answer)) };
  }
}
