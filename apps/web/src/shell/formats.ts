import type { GameFormat, GameId } from "../shared/game-format.js";

const FORMATS: Readonly<Record<GameId, () => Promise<{ readonly format: GameFormat }>>> = {
  bowling: () => import("../bowling/format.js"),
  tamagoshi: () => import("../tamagoshi/format.js"),
  army: () => import("../army/format.js"),
};

/** Loads a game's format, and its rules with it. It brings no React, so a worker can call it. */
export async function loadFormat(game: GameId): Promise<GameFormat> {
  return (await FORMATS[game]()).format;
}
