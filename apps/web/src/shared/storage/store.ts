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

/** Stores a new game and goes to its page. */
export async function startGame<Saved extends Identified>(
  format: GameFormat<Saved>,
  saved: Saved,
): Promise<void> {
  await store.write(toEntry(format, saved));
  navigate(gameHref(format.game, saved.id));
}

/** Reads from the store now and after each change; undefined until the first answer. */
function useStored<T>(read: (game?: GameId) => Promise<T>, game?: GameId): T | undefined {
  const [value, setValue] = useState<T>();
  useEffect(() => {
    let latest = 0;
    const refresh = async (): Promise<void> => {
      const request = ++latest;
      const result = await read(game);
      if (request === latest) setValue(result);
    };
    void refresh();
    const unsubscribe = store.subscribe(refresh);
    return () => {
      latest++;
      unsubscribe();
    };
  }, [read, game]);
  return value;
}

const list = store.list.bind(store);
const records = store.records.bind(store);

/** The listings of one game or of all, last played first; undefined while they load. */
export function useListings(game?: GameId): readonly StoredListing[] | undefined {
  return useStored(list, game);
}

/** A game's unchecked records, for statistics: give them to a worker. Undefined while they load. */
export function useRecords(game: GameId): readonly unknown[] | undefined {
  return useStored(records, game);
}
