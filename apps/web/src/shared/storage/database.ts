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

/** The games in IndexedDB. Each method is one transaction, and rejects if storage is full or blocked. */
export class Database {
  #connection: Promise<IDBPDatabase<Schema>> | undefined;

  /** Every listing. */
  async listings(): Promise<StoredListing[]> {
    return (await this.#open()).getAll("listings");
  }

  /** The games with these ids, without those that are not stored. */
  async read(ids: readonly string[]): Promise<StoredEntry[]> {
    const transaction = (await this.#open()).transaction(STORES);
    const read = async (id: string): Promise<StoredEntry[]> => {
      const [listing, record] = await Promise.all([
        transaction.objectStore("listings").get(id),
        transaction.objectStore("records").get(id),
      ]);
      return listing ? [{ listing, record }] : [];
    };
    const [found] = await Promise.all([Promise.all(ids.map(read)), transaction.done]);
    return found.flat();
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
