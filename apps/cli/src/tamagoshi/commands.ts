import type { Command } from "commander";
import type { Context } from "../shared/context.js";

export function addTamagoshiCommands(program: Command, _context: Context): void {
  program.command("tamagoshi");
}
