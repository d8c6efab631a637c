import { Game, type SetupOptions } from "@recre/tamagoshi";
import { newIdentity } from "../shared/identity.js";
import { startGame } from "../shared/storage/store.js";
import { format } from "./format.js";

/** Stores a new colony and goes to its meadow. */
export function startColony(options: SetupOptions): Promise<void> {
  return startGame(format, { ...newIdentity(), game: Game.start(options) });
}
