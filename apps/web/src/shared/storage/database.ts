import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import type { Listing } from "../game-format.js";

/** A listing as stored: `revision` changes at every write, so a writer can tell that it is behind. */
export interface StoredListing extends Listing {
  readonly revision: string;
  readonly updatedAt: string;
}

/** A game as stored. */
export interface StoredEntry {
  readonly listing: StoredListing;
  readonly record: unknown;
}

interface Schema extends DBSchema {
  listings: { key: string; value: StoredListing };
  records: { key: string; value: unknown };
}

const STORES = ["listings", "records"] as const;

/** A request costs about as much as this many more records in another's answer. */
const REQUEST_COST = 4;

/** The games in IndexedDB. Each method is one transaction, and rejects if storage is full or blocked. */
export class Database {
  #connection: Promise<IDBPDatabase<Schema>> | undefined;

  /** Every listing. */
  async listings(): Promise<StoredListing[]> {
    return (await this.#open()).getAll("listings");
  }

  /** One game, if it is stored. */
  async read(id: string): Promise<StoredEntry | undefined> {
    const transaction = (await this.#open()).transaction(STORES);
    const [listing, record] = await Promise.all([
      transaction.objectStore("listings").get(id),
      transaction.objectStore("records").get(id),
      transaction.done,
    ]);
    return listing && { listing, record };
  }

  /** The records of some sorted ids, by id. Those stored between two of them may come along. */
  async records(ids: readonly string[]): Promise<[id: string, record: unknown][]> {
    const { store, done } = (await this.#open()).transaction("records");
    const read = async (): Promise<[string, unknown][]> => {
      const range = IDBKeyRange.bound(ids[0], ids.at(-1));
      const keys = await store.getAllKeys(range);
      if (keys.length > ids.length * REQUEST_COST) {
        return Promise.all(ids.map(async (id): Promise<[string, unknown]> => [id, await store.get(id)]));
      }
      const records = await store.getAll(range);
      return keys.map((key, index) => [key, records[index]]);
    };
    const [found] = await Promise.all([read(), done]);
    return found;
  }

  /** Writes each entry whose id is free or stored at the `expected` revision, and gives those written. */
  async write(entries: readonly StoredEntry[], expected?: string): Promise<StoredEntry[]> {
    const transaction = (await this.#open()).transaction(STORES, "readwrite");
    const write = async (entry: StoredEntry): Promise<StoredEntry[]> => {
      const current = await transaction.objectStore("listings").get(entry.listing.id);
      if (current && current.revision !== expected) return [];
      await transaction.objectStore("records").put(entry.record, entry.listing.id);
      await transaction.objectStore("listings").put(entry.listing, entry.listing.id);
      return [entry];
    };
    const [written] = await Promise.all([Promise.all(entries.map(write)), transaction.done]);
    return written.flat();
  }

  /** Deletes games. */
  async remove(ids: readonly string[]): Promise<void> {
    const transaction = (await this.#open()).transaction(STORES, "readwrite");
    const deletions = ids.flatMap((id) => STORES.map((name) => transaction.objectStore(name).delete(id)));
    await Promise.all([...deletions, transaction.done]);
  }

  async #open(): Promise<IDBPDatabase<Schema>> {
    this.#connection ??= openDB<Schema>("recre", 1, {
      upgrade: (database) => {
        for (const name of STORES) database.createObjectStore(name);
      },
      // Browsers drop the connection of a tab left in the background: the next call opens another.
      terminated: () => {
        this.#connection = undefined;
      },
    });
    return this.#connection;
  }
}
