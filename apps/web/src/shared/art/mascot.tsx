import type { ReactNode } from "react";
import type { GameId } from "../game-format.js";
import { Ball, Dwarf, Pet, Pin } from "./characters.js";

const MASCOTS: Readonly<Record<GameId, { readonly paint: string; readonly drawing: ReactNode }>> = {
  bowling: {
    paint: "#ffb59f",
    drawing: (
      <>
        <Pin transform="translate(66 108) rotate(10)" />
        <Ball transform="translate(33 110) scale(.78)" />
      </>
    ),
  },
  tamagoshi: { paint: "#c5f0d9", drawing: <Pet transform="translate(60 104)" /> },
  army: { paint: "#d3c9ff", drawing: <Dwarf transform="translate(54 106)" /> },
};

/** A game's mascot on a blot of its colour, which keeps the ink line visible on slate. */
export function Mascot({ game }: { readonly game: GameId }): ReactNode {
  const { paint, drawing } = MASCOTS[game];
  return (
    <svg viewBox="0 0 120 120" className="art" aria-hidden="true">
      <path d="M62 1c38 0 57 20 57 58s-20 60-60 60S1 98 1 61 22 1 62 1z" fill={paint} stroke="none" />
      {drawing}
    </svg>
  );
}
