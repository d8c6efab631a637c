import type { Mood, Need } from "../rules/need.js";
import type { GameEvent } from "../rules/turn.js";

/** All that pets say in one language. The first line of each list is the plainest. */
export interface Voice {
  readonly moods: Readonly<Record<Mood, readonly string[]>>;
  readonly received: Readonly<Record<Need, readonly string[]>>;
  readonly refused: Readonly<Record<Need, readonly string[]>>;
  readonly "knocked-out": readonly string[];
  readonly survived: readonly string[];
}

export function reactionsTo(event: GameEvent, voice: Voice): readonly string[] {
  return "need" in event ? voice[event.type][event.need] : voice[event.type];
}
