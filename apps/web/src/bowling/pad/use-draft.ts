import type { Game } from "@recre/bowling";
import { useState } from "react";

/** State about the next ball of a game. It is blank again once that game has moved on, here or in another tab. */
export function useDraft<Value>(game: Game, blank: Value): readonly [Value, (value: Value) => void] {
  const [draft, setDraft] = useState({ game, value: blank });
  if (draft.game !== game) setDraft({ game, value: blank });
  return [draft.game === game ? draft.value : blank, (value) => setDraft({ game, value })];
}
