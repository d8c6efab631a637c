import { createContext, Script } from "node:vm";
import { type Action, ArmyError, type Battle } from "@recre/army";
import type { Bot, BotTools } from "@recre/army/bots";
import type { StudentFunction } from "../shared/student-module.js";

/**
 * A student's function as a bot that cannot hang the simulation. Once a move has taken too long it loses
 * every game at once, as waiting again in each of them would take hours.
 */
export function withTimeLimit(student: StudentFunction, seconds: number): Bot {
  // Only a script's timeout can interrupt a loop that never yields. It isolates nothing.
  const script = new Script("move()");
  const scope = createContext();
  const tooSlow = new ArmyError({ code: "bot-too-slow", seconds });
  let isOut = false;
  return (battle: Battle, tools: BotTools): Action | string => {
    if (isOut) throw tooSlow;
    let wasInterrupted = true;
    scope.move = (): unknown => {
      try {
        return student(battle, tools);
      } finally {
        // An interruption skips even this block.
        wasInterrupted = false;
      }
    };
    try {
      // The library checks whatever comes back.
      return script.runInContext(scope, { timeout: seconds * 1000, displayErrors: false });
    } catch (error) {
      isOut = wasInterrupted;
      throw isOut ? tooSlow : error;
    }
  };
}
