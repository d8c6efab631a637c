import type { Action, Battle, Game } from "@recre/army";
import { botAction } from "@recre/army/bots";
import { type SavedGame, toRecord } from "@recre/army/record";
import type { SaveFile } from "../shared/saves/save-file.js";

/** A game in progress, and the file that follows it. */
export class Session {
  #saved: SavedGame;
  readonly #file: SaveFile;

  constructor(saved: SavedGame, file: SaveFile) {
    this.#saved = saved;
    this.#file = file;
  }

  get game(): Game {
    return this.#saved.game;
  }

  /** Goes on from this game, and saves it. Gives true if saving had something to tell the player. */
  keep(game: Game): boolean {
    this.#saved = { ...this.#saved, game };
    return this.#file.save(toRecord(this.#saved));
  }
}

/** What a typed action stands for: `auto` is the easy bot's choice, and anything else a short form. */
export function actionTyped(battle: Battle, typed: string): Action | string {
  return typed.trim().toLowerCase() === "auto" ? botAction(battle, "easy") : typed;
}
