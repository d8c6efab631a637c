import type { Need } from "./need.js";

/** A pet's place in the colony, counted from 0, or `null` for nobody. */
export type Choice = number | null;

/** The choices of one turn. Both are made before either gain is known. */
export interface Move {
  /** Whom to feed. */
  readonly feed: Choice;
  /** Whom to play with. It has no effect in a game with energy alone. */
  readonly play: Choice;
}

/** Whom the move serves for this need. */
export function choiceFor(move: Move, need: Need): Choice {
  return need === "energy" ? move.feed : move.play;
}

/** The move made of a turn's answers, in the order asked. */
export function moveOf([feed = null, play = null]: readonly Choice[]): Move {
  return { feed, play };
}

export function legalMoves(living: readonly number[], needs: readonly Need[]): Move[] {
  const choices = [...living, null];
  const playmates = needs.includes("fun") ? choices : [null];
  return choices.flatMap((feed) => playmates.map((play) => ({ feed, play })));
}
