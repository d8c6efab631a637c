import { localize } from "../../shared/language.js";
import { notify } from "../../shared/messages.js";
import { gameHref } from "../../shared/routes.js";
import { store } from "../../shared/storage/store.js";
import { GAMES } from "../games.js";
import { Library } from "./library.js";
import { wording } from "./wording.js";

/** The library over this browser's games. */
export const library = new Library(store, async (game) => (await GAMES[game].loadFormat()).format);

/** Stores a game that came from a file or a link, and gives its address. */
export async function openGame(json: unknown): Promise<string> {
  const { listing, copied } = await library.open(json);
  if (copied) notify(localize((language) => wording[language].copied));
  return gameHref(listing.game, listing.id);
}
