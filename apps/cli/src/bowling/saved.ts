import type { SavedGames } from "../shared/saves/saved-games.js";

export const savedGames: SavedGames = {
  open(): never {
    throw new Error("This game has no saved form.");
  },
};
