import { type Entry, GAME_IDS, type Identified, toEntry } from "../../shared/game-format.js";
import { idFrom } from "../../shared/identity.js";
import { isObject, sameJson } from "../../shared/json.js";
import { loadFormat } from "../formats.js";
import { refusal } from "./refusal.js";

/** Finds the record stored under an id, or undefined. */
type Lookup = (id: string) => Promise<unknown>;

/** A checked game. `copied` says that another version had its id, so it took a new one. */
interface Placed {
  readonly entry: Entry;
  readonly copied: boolean;
}

/** A score file imported on two devices gives the same games, started at different times. */
function sameGame(a: unknown, b: unknown): boolean {
  return isObject(a) && isObject(b) && sameJson({ ...a, startedAt: null }, { ...b, startedAt: null });
}

/**
 * Checks a record from outside, and finds the id under which it is stored or can be without replacing anything.
 * A copy's id follows from its content, so it is made once.
 */
export async function place(json: unknown, recordAt: Lookup): Promise<Placed> {
  const game = GAME_IDS.find((id) => isObject(json) && json.format === `recre/${id}`);
  if (!game) throw refusal("unknownFormat");
  const format = await loadFormat(game);
  const original = format.fromRecord(json);
  let saved: Identified = original;
  for (;;) {
    const entry = toEntry(format, saved);
    const taken = await recordAt(saved.id);
    if (taken === undefined || sameGame(taken, entry.record)) return { entry, copied: saved !== original };
    saved = { ...saved, id: idFrom(JSON.stringify(entry.record)) };
  }
}
