import { localize } from "../../shared/language.js";
import { notify } from "../../shared/messages.js";
import { gameHref } from "../../shared/routes.js";
import { store } from "../../shared/storage/store.js";
import { place } from "./place.js";
import { wording } from "./wording.js";

/** Stores a game that came from a file or a link, and gives its address. */
export async function openGame(json: unknown): Promise<string> {
  const { entry, copied } = await place(json, async (id) => (await store.read(id))?.record);
  await store.addAll([entry]);
  if (copied) notify(localize((language) => wording[language].copied));
  return gameHref(entry.listing.game, entry.listing.id);
}
