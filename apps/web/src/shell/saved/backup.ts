import { explain } from "../../shared/errors.js";
import { MAX_BACKUP_BYTES, MAX_GAME_BYTES } from "../../shared/files/limits.js";
import type { Entry } from "../../shared/game-format.js";
import { isObject } from "../../shared/json.js";
import type { Localized } from "../../shared/language.js";
import { pack } from "../../shared/worker/parcels.js";
import { place } from "./place.js";
import { refusal } from "./refusal.js";

const FORMAT = "recre/backup";

type Preferences = Readonly<Record<string, unknown>>;

/** A backup's file, and the records already stored, by id. */
export interface BackupRequest {
  readonly file: Blob;
  readonly stored: ReadonlyMap<string, unknown>;
}

/** What a backup holds. */
export interface CheckedBackup {
  /** Its new games, ready to store. */
  readonly parcels: readonly Blob[];
  /** How many of its games are already stored. */
  readonly known: number;
  /** Its games that cannot be read, counted from 1. */
  readonly refused: readonly { readonly position: number; readonly cause: Localized<string> }[];
  readonly preferences: Preferences;
}

/** A backup's text. */
export function writeBackup(games: readonly unknown[], preferences: Preferences): string {
  return JSON.stringify({ format: FORMAT, version: 1, preferences, games });
}

/** Whether parsed JSON claims to be a backup rather than one game. */
export function isBackup(json: unknown): json is Readonly<Record<string, unknown>> {
  return isObject(json) && json.format === FORMAT;
}

/** Parses a saved game or a backup, within the size limit of each. */
export async function readJsonFile(file: Blob): Promise<unknown> {
  if (file.size > MAX_BACKUP_BYTES) throw refusal("tooLarge");
  const text = await file.text();
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    throw refusal("notJson");
  }
  if (file.size > MAX_GAME_BYTES && !isBackup(json)) throw refusal("tooLarge");
  return json;
}

/** Replays a backup's games, storing nothing. One that cannot be read is reported and does not stop the others. */
export async function checkBackup(
  { file, stored }: BackupRequest,
  progress: (fraction: number) => void,
): Promise<CheckedBackup> {
  const json = await readJsonFile(file);
  if (!isBackup(json)) throw refusal("unknownFormat");
  const { version, games, preferences } = json;
  if (typeof version === "number" && version > 1) throw refusal("laterBackup");
  if (version !== 1 || !Array.isArray(games)) throw refusal("malformedBackup");
  const records = new Map(stored);
  const fresh: Entry[] = [];
  const refused = [];
  for (const [index, game] of games.entries()) {
    progress(index / games.length);
    try {
      const { entry } = await place(game, async (id) => records.get(id));
      if (records.has(entry.listing.id)) continue;
      records.set(entry.listing.id, entry.record);
      fresh.push(entry);
    } catch (error) {
      refused.push({ position: index + 1, cause: explain(error) });
    }
  }
  return {
    parcels: pack(fresh),
    known: games.length - refused.length - fresh.length,
    refused,
    preferences: isObject(preferences) ? preferences : {},
  };
}
