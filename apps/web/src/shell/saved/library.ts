import { WordedError } from "../../shared/errors.js";
import { MAX_GAME_BYTES, MIB } from "../../shared/files/limits.js";
import {
  type Entry,
  GAME_IDS,
  type GameFormat,
  type GameId,
  type Identified,
  toEntry,
} from "../../shared/game-format.js";
import { idFrom } from "../../shared/identity.js";
import { isObject, sameJson } from "../../shared/json.js";
import { localize } from "../../shared/language.js";
import type { GameStore } from "../../shared/storage/game-store.js";
import { wording } from "./wording.js";

const BACKUP_FORMAT = "recre/backup";
const MAX_BACKUP_BYTES = 64 * MIB;
/** Games checked between two chances for the page to draw. */
const SLICE = 50;

/** Finds the game that has an id. */
type Lookup = (id: string) => Promise<Entry | undefined>;

/** A checked game. `copied` says that another version had its id, so it took a new one. */
type Placed = Entry & { readonly copied: boolean };

/** What a restore did. */
export interface Restored {
  readonly added: number;
  readonly known: number;
  /** The backup's games that cannot be read, counted from 1. */
  readonly refused: readonly { readonly position: number; readonly error: unknown }[];
  readonly preferences: Readonly<Record<string, unknown>>;
}

function refusal(problem: keyof typeof wording.en.problems): WordedError {
  return new WordedError(localize((language) => wording[language].problems[problem]));
}

/** Whether parsed JSON claims to be a backup rather than one game. */
export function isBackup(json: unknown): json is Readonly<Record<string, unknown>> {
  return isObject(json) && json.format === BACKUP_FORMAT;
}

/** Parses a saved game or a backup, within the size limit of each. */
export async function readJsonFile(file: Blob): Promise<unknown> {
  if (file.size > MAX_BACKUP_BYTES) throw refusal("tooLarge");
  const text = await file.text();
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    throw refusal(file.size > MAX_GAME_BYTES ? "tooLarge" : "notJson");
  }
  if (file.size > MAX_GAME_BYTES && !isBackup(json)) throw refusal("tooLarge");
  return json;
}

/** Brings games from files and links into the store, never replacing one that is there. */
export class Library {
  readonly #store: GameStore;
  readonly #formatOf: (game: GameId) => Promise<GameFormat>;

  constructor(store: GameStore, formatOf: (game: GameId) => Promise<GameFormat>) {
    this.#store = store;
    this.#formatOf = formatOf;
  }

  /** Checks and stores one game. */
  async open(json: unknown): Promise<Placed> {
    const placed = await this.#place(json, (id) => this.#store.read(id));
    await this.#store.addAll([placed]);
    return placed;
  }

  /** Everything in the store, unreadable records included. */
  async backUp(preferences: Readonly<Record<string, unknown>>): Promise<object> {
    return { format: BACKUP_FORMAT, version: 1, preferences, games: await this.#store.records() };
  }

  /** Adds a backup's games. One that cannot be read is reported and does not stop the others. */
  async restore(
    backup: Readonly<Record<string, unknown>>,
    onProgress: (fraction: number) => void,
  ): Promise<Restored> {
    const { version, games, preferences } = backup;
    if (typeof version === "number" && version > 1) throw refusal("laterBackup");
    if (version !== 1 || !Array.isArray(games)) throw refusal("malformedBackup");
    const incoming = new Map<string, Entry>();
    const stored = new Set((await this.#store.list()).map(({ id }) => id));
    const holderOf: Lookup = async (id) =>
      incoming.get(id) ?? (stored.has(id) ? this.#store.read(id) : undefined);
    const refused = [];
    for (const [index, json] of games.entries()) {
      try {
        const entry = await this.#place(json, holderOf);
        incoming.set(entry.listing.id, entry);
      } catch (error) {
        refused.push({ position: index + 1, error });
      }
      if (index % SLICE === 0) {
        onProgress(index / games.length / 2);
        await new Promise((resolve) => setTimeout(resolve));
      }
    }
    const added = await this.#store.addAll([...incoming.values()], (fraction) =>
      onProgress((1 + fraction) / 2),
    );
    const known = games.length - refused.length - added;
    return { added, known, refused, preferences: isObject(preferences) ? preferences : {} };
  }

  /** Finds the id under which a game is stored or can be. A copy's id follows from its content, so it is made once. */
  async #place(json: unknown, holderOf: Lookup): Promise<Placed> {
    const game = GAME_IDS.find((id) => isObject(json) && json.format === `recre/${id}`);
    if (!game) throw refusal("unknownFormat");
    const format = await this.#formatOf(game);
    const original = format.fromRecord(json);
    let saved: Identified = original;
    for (;;) {
      const entry = toEntry(format, saved);
      const taken = await holderOf(saved.id);
      if (!taken || sameJson(taken.record, entry.record)) return { ...entry, copied: saved !== original };
      saved = { ...saved, id: idFrom(JSON.stringify(entry.record)) };
    }
  }
}
