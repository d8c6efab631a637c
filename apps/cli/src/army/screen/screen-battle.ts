import { type Game, opponentOf, SIDES, type Side } from "@recre/army";
import { botAction, hint } from "@recre/army/bots";
import type { Context } from "../../shared/context.js";
import { paint } from "../../shared/terminal/paint.js";
import type { Session } from "../session.js";
import { briefing, keysHelp, legend, manual, topic } from "../view/help.js";
import { narrate } from "../view/narration.js";
import { type Voice, voiceOf } from "../wording/voice.js";
import { drawFrame } from "./frame.js";
import { FullScreen } from "./full-screen.js";
import { showPages } from "./pager.js";
import { choosingScene, type Scene, stillScene } from "./scenes.js";
import { Turn } from "./turn.js";

/** The keys that work at any moment. Those of both languages do. */
const SHORTCUTS = new Map<string, "help" | "log" | "threats" | "undo" | "quit">([
  ["?", "help"],
  ["l", "log"],
  ["j", "log"],
  ["t", "threats"],
  ["m", "threats"],
  ["u", "undo"],
  ["q", "quit"],
]);
const HINT_KEY = "i";

/** A key for the scene, or the game to go on from: nothing when the player leaves. */
type Input = { readonly key: string } | { readonly game: Game | undefined };

/** A battle on a full screen, played with the arrow keys. */
export class ScreenBattle {
  readonly #session: Session;
  readonly #voice: Voice;
  readonly #screen: FullScreen;
  #showsThreats = false;
  /** Shown until the next key. */
  #notice: string | undefined;

  constructor(context: Context, session: Session) {
    this.#session = session;
    this.#voice = voiceOf(context);
    this.#screen = new FullScreen(context);
  }

  /** Plays until the battle is over or the player leaves, then gives the terminal back. */
  async run(): Promise<void> {
    try {
      await this.#keep(this.#session.game);
      if (this.#session.game.steps.length === 0) await this.#brief();
      for (let next = await this.#next(); next; next = await this.#next()) await this.#keep(next);
    } finally {
      this.#screen.close();
    }
  }

  #keep(game: Game): Promise<void> {
    return this.#screen.allowMessage(() => this.#session.keep(game), this.#voice.words.goOn);
  }

  #brief(): Promise<void> {
    const voice = this.#voice;
    const { battle } = this.#session.game;
    const controls = topic(voice, { title: voice.words.controlsTitle, text: voice.words.controls });
    return showPages(this.#screen, voice, [
      ...briefing(voice, battle),
      "",
      ...legend(voice, battle),
      "",
      controls,
    ]);
  }

  async #next(): Promise<Game | undefined> {
    const { game } = this.#session;
    if (game.player === "human") return this.#humanTurn(game);
    if (game.player === null) return this.#ending(game);
    if (hasUnreadNews(game)) {
      const input = await this.#read(stillScene(game, this.#voice.words.goOn));
      if ("game" in input) return input.game;
    }
    return game.play(botAction(game.battle));
  }

  async #humanTurn(game: Game): Promise<Game | undefined> {
    const turn = new Turn(this.#voice, game.battle);
    for (;;) {
      const scene = choosingScene(this.#voice, game, turn.selection);
      const input = await this.#read(
        turn.typed ? { ...scene, prompt: `> ${turn.typed}_` } : scene,
        turn.typed !== "",
      );
      if ("game" in input) return input.game;
      if (input.key === HINT_KEY && turn.typed === "") {
        turn.propose(hint(game.battle).action);
        this.#notice = paint.green(this.#voice.words.hinted);
        continue;
      }
      const { action, refusal } = turn.press(input.key);
      if (action) return game.play(action);
      this.#notice = refusal && paint.red(refusal);
    }
  }

  async #ending(game: Game): Promise<Game | undefined> {
    const { words } = this.#voice;
    const humans = SIDES.filter((side) => game.setUp.armies[side].player === "human");
    const verdict = humans[0] === game.battle.winner ? words.victory : words.defeat;
    for (;;) {
      const input = await this.#read(stillScene(game, humans.length === 1 ? verdict : words.over));
      if ("game" in input) return input.game;
      if (input.key === "enter") return undefined;
    }
  }

  /** Shows a scene and serves the shortcuts, until a key comes that is for the caller. */
  async #read(scene: Scene, isTyping = false): Promise<Input> {
    const { game } = this.#session;
    const voice = this.#voice;
    for (;;) {
      const key = await this.#screen.ask(() => this.#frame(scene));
      this.#notice = undefined;
      if (key === undefined) return { game: undefined };
      switch (isTyping ? undefined : SHORTCUTS.get(key)) {
        case undefined:
          return { key };
        case "quit":
          return { game: undefined };
        case "undo":
          this.#notice = game.canUndo ? voice.words.undone : voice.text.problem({ code: "nothing-to-undo" });
          if (game.canUndo) return { game: game.undo() };
          break;
        case "threats":
          this.#showsThreats = !this.#showsThreats;
          if (this.#showsThreats) this.#notice = voice.words.threatsShown;
          break;
        case "help":
          await showPages(this.#screen, voice, [
            ...manual(voice, game.battle),
            "",
            keysHelp(voice).join("\n"),
          ]);
          break;
        case "log":
          await showPages(
            this.#screen,
            voice,
            game.steps.map((step) => narrate(voice, step)),
            "last",
          );
      }
    }
  }

  #frame(scene: Scene): string[] {
    const { game } = this.#session;
    const marks = { ...scene.marks, threatsTo: this.#showsThreats ? humanSide(game) : undefined };
    const details = this.#notice === undefined ? scene.details : [this.#notice, ...scene.details];
    return drawFrame(this.#voice, game, { ...scene, marks, details }, this.#screen.rows);
  }
}

/** The side of the person at the keyboard. */
function humanSide({ player, battle }: Game): Side {
  return player === "human" ? battle.turn : opponentOf(battle.turn);
}

/** A player has previewed their own action, but neither a bot's nor the words of a taunt. */
function hasUnreadNews({ steps, setUp }: Game): boolean {
  const last = steps.at(-1);
  return (
    last !== undefined && (last.action.kind === "taunt" || setUp.armies[last.before.turn].player !== "human")
  );
}
