import type { Entry, GameId } from "../game-format.js";
import { randomId } from "../identity.js";
import { Observable } from "../observable.js";
import { Database, type StoredEntry, type StoredListing } from "./database.js";

/** Why games are not being kept. */
export type StorageTrouble = "full" | "blocked";

/** A game that the database could not take, and the revision that the database still has. */
interface Unsaved {
  readonly entry: StoredEntry;
  readonly onDisk: string | undefined;
}

/** Games handled in one transaction: few enough that the page stays responsive between two. */
const BATCH = 250;

function stamp({ listing, record }: Entry, updatedAt: string): StoredEntry {
  return { listing: { ...listing, revision: randomId(), updatedAt }, record };
}

function lastPlayedFirst(a: StoredListing, b: StoredListing): number {
  const byDay = Date.parse(b.day ?? b.updatedAt) - Date.parse(a.day ?? a.updatedAt);
  return byDay || Date.parse(b.updatedAt) - Date.parse(a.updatedAt);
}

function* batches<T>(items: readonly T[]): Generator<readonly T[]> {
  for (let start = 0; start < items.length; start += BATCH) yield items.slice(start, start + BATCH);
}

/** One tab's view of the stored games. It never rejects: what the database refuses is held in memory. */
export class GameStore {
  /** Set while games are not being kept. */
  readonly trouble = new Observable<StorageTrouble | undefined>(undefined);
  readonly #database = new Database();
  readonly #unsaved = new Map<string, Unsaved>();
  readonly #changes = new Observable(0);
  readonly #otherTabs = new BroadcastChannel("recre");

  constructor() {
    this.#otherTabs.onmessage = () => this.recheck();
  }

  /** Calls the listener when games change, in this tab or another. */
  readonly subscribe = this.#changes.subscribe;

  /** Makes listeners read again, for a tab that may have slept through a change. */
  recheck(): void {
    this.#changes.set(this.#changes.get() + 1);
  }

  /** The listings of one game or of all, last played first. */
  async list(game?: GameId): Promise<StoredListing[]> {
    const stored = await this.#database.listings().catch((error) => this.#report(error));
    const held = Array.from(this.#unsaved.values(), ({ entry }) => entry.listing);
    return [...held, ...stored.filter(({ id }) => !this.#unsaved.has(id))]
      .filter((listing) => game === undefined || listing.game === game)
      .sort(lastPlayedFirst);
  }

  /** One game, if it is stored. */
  async read(id: string): Promise<StoredEntry | undefined> {
    const stored = await this.#database.read(id).catch((error) => void this.#report(error));
    return this.#unsaved.get(id)?.entry ?? stored;
  }

  /** The records of one game or of all, last played first and as stored: nothing has checked them. */
  async records(game?: GameId): Promise<unknown[]> {
    return [...(await this.recordsById(game)).values()];
  }

  /** The same records, by the id that they are stored under, which an unreadable one may not hold. */
  async recordsById(game?: GameId): Promise<Map<string, unknown>> {
    const ids = (await this.list(game)).map(({ id }) => id);
    const found = new Map<string, unknown>();
    for (const batch of batches(ids.toSorted())) {
      const records = await this.#database.records(batch).catch((error) => this.#report(error));
      for (const [id, record] of records) found.set(id, record);
    }
    for (const [id, { entry }] of this.#unsaved) found.set(id, entry.record);
    return new Map(ids.filter((id) => found.get(id) !== undefined).map((id) => [id, found.get(id)]));
  }

  /** Writes a game over the `expected` revision and gives the new one, or nothing if another write came first. */
  async write(entry: Entry, expected?: string): Promise<string | undefined> {
    const { id } = entry.listing;
    const stamped = stamp(entry, new Date().toISOString());
    const held = this.#unsaved.get(id);
    if (held && held.entry.listing.revision !== expected) return undefined;
    const onDisk = held ? held.onDisk : expected;
    try {
      const written = await this.#database.write([stamped], onDisk);
      this.#release(id);
      if (written.length === 0) return undefined;
    } catch (error) {
      this.#report(error);
      this.#unsaved.set(id, { entry: stamped, onDisk });
    }
    this.#publish();
    return stamped.listing.revision;
  }

  /** Adds the games whose id is not yet known, and counts them. `onProgress` gets a fraction of 1. */
  async addAll(entries: readonly Entry[], onProgress?: (fraction: number) => void): Promise<number> {
    const known = new Set((await this.list()).map(({ id }) => id));
    const fresh = entries.filter(({ listing }) => !known.has(listing.id) && known.add(listing.id));
    let added = 0;
    for (const batch of batches(fresh)) {
      const stamped = batch.map((entry) => stamp(entry, entry.listing.startedAt));
      try {
        added += (await this.#database.write(stamped)).length;
      } catch (error) {
        this.#report(error);
        for (const entry of stamped) this.#unsaved.set(entry.listing.id, { entry, onDisk: undefined });
        added += stamped.length;
      }
      onProgress?.(added / fresh.length);
    }
    this.#publish();
    return added;
  }

  /** Deletes games for good, then uses the room for those held in memory. */
  async remove(ids: readonly string[]): Promise<void> {
    for (const id of ids) this.#release(id);
    for (const batch of batches(ids))
      await this.#database.remove(batch).catch((error) => this.#report(error));
    for (const id of [...this.#unsaved.keys()]) {
      if (!(await this.#retry(id))) break;
    }
    this.#publish();
  }

  /** Offers the database a game held in memory, and says whether it can be asked for more. */
  async #retry(id: string): Promise<boolean> {
    const held = this.#unsaved.get(id);
    if (!held) return true;
    const written = await this.#database.write([held.entry], held.onDisk).catch(() => undefined);
    if (written?.length && this.#unsaved.get(id) === held) this.#release(id);
    return written !== undefined;
  }

  #release(id: string): void {
    this.#unsaved.delete(id);
    if (this.#unsaved.size === 0) this.trouble.set(undefined);
  }

  #report(error: unknown): [] {
    const full = error instanceof DOMException && error.name === "QuotaExceededError";
    this.trouble.set(full ? "full" : (this.trouble.get() ?? "blocked"));
    return [];
  }

  #publish(): void {
    this.recheck();
    this.#otherTabs.postMessage(null);
  }
}
