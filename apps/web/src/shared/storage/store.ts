import { useEffect, useState } from "react";
import { type GameFormat, type GameId, type Identified, toEntry } from "../game-format.js";
import { gameHref, navigate } from "../routes.js";
import type { StoredListing } from "./database.js";
import { GameStore } from "./game-store.js";

/** The games of this browser. */
export const store = new GameStore();

document.addEventListener("visibilitychange", () => {
  if (!document.hidden) store.recheck();
});

let isStarting = false;

/** Stores a new game and goes to its page. A double tap starts only one. */
export async function startGame<Saved extends Identified>(
  format: GameFormat<Saved>,
  saved: Saved,
): Promise<void> {
  if (isStarting) return;
  isStarting = true;
  try {
    await store.write(toEntry(format, saved));
    navigate(gameHref(format.game, saved.id));
  } finally {
    isStarting = false;
  }
}

/** The listings of one game or of all, last played first; undefined while they load. */
export function useListings(game?: GameId): readonly StoredListing[] | undefined {
  const [listings, setListings] = useState<readonly StoredListing[]>();
  useEffect(() => {
    let latest = 0;
    const refresh = async (): Promise<void> => {
      const request = ++latest;
      const fresh = await store.list(game);
      // The same list keeps its identity, so that nothing worked out from it starts again.
      if (request === latest) setListings((shown) => (shown && sameRevisions(shown, fresh) ? shown : fresh));
    };
    void refresh();
    return store.subscribe(refresh);
  }, [game]);
  return listings;
}

function sameRevisions(a: readonly StoredListing[], b: readonly StoredListing[]): boolean {
  return a.length === b.length && a.every(({ revision }, index) => revision === b[index]?.revision);
}

/** A game's unchecked records, for statistics: give them to a worker. Undefined while they load. */
export function useRecords(game: GameId): readonly unknown[] | undefined {
  const listings = useListings(game);
  const [records, setRecords] = useState<readonly unknown[]>();
  useEffect(() => {
    let wanted = true;
    if (listings) void store.records(game).then((fresh) => wanted && setRecords(fresh));
    return () => {
      wanted = false;
    };
  }, [game, listings]);
  return records;
}
