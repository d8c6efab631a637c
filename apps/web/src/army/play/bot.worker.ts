import type { Action } from "@recre/army";
import { botAction, hint } from "@recre/army/bots";
import { fromRecord, type GameRecord } from "@recre/army/record";
import { serve } from "../../shared/worker/serve.js";

serve((record: GameRecord): Action => {
  const { player, battle } = fromRecord(record).game;
  return player === "human" ? hint(battle).action : botAction(battle);
});
