import { type ComponentType, lazy } from "react";
import type { GameId } from "../shared/game-format.js";

/** Each game's screens, loaded on demand. `path` is the address after the game's name. */
export const SCREENS: Readonly<Record<GameId, ComponentType<{ readonly path: readonly string[] }>>> = {
  bowling: lazy(() => import("../bowling/screens.js")),
  tamagoshi: lazy(() => import("../tamagoshi/screens.js")),
  army: lazy(() => import("../army/screens.js")),
};
