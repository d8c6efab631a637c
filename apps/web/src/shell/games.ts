import { type ComponentType, lazy } from "react";
import type { GameFormat, GameId } from "../shared/game-format.js";

/** A game's folder, as the shell sees it. Nothing of it loads until it is needed. */
interface Game {
  /** Its screens. `path` is the address after the game's name, and `["game", id]` is a stored game. */
  readonly Screens: ComponentType<{ readonly path: readonly string[] }>;
  readonly loadFormat: () => Promise<{ readonly format: GameFormat }>;
}

/** Every game of the app. */
export const GAMES: Readonly<Record<GameId, Game>> = {
  bowling: {
    Screens: lazy(() => import("../bowling/screens.js")),
    loadFormat: () => import("../bowling/format.js"),
  },
  tamagoshi: {
    Screens: lazy(() => import("../tamagoshi/screens.js")),
    loadFormat: () => import("../tamagoshi/format.js"),
  },
  army: { Screens: lazy(() => import("../army/screens.js")), loadFormat: () => import("../army/format.js") },
};
