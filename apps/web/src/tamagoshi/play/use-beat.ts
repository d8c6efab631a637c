import { NEEDS } from "@recre/tamagoshi";
import { useEffect, useState } from "react";

const BEAT_MS = 1300;
/** A pet may be served once for each need. Its departure needs no beat, since it stays on show. */
const RESTING = NEEDS.length;

/** Counts the beats since the turn changed. A turn that was played before the screen opened is not acted again. */
export function useBeat(turn: number): number {
  const [shown, setShown] = useState({ turn, beat: RESTING });
  const beat = shown.turn === turn ? shown.beat : 0;
  useEffect(() => {
    if (beat === RESTING) return undefined;
    const timer = setTimeout(() => setShown({ turn, beat: beat + 1 }), BEAT_MS);
    return () => clearTimeout(timer);
  }, [turn, beat]);
  return beat;
}
