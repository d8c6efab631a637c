export type { Bot, BotTools } from "./bot.js";
export { botAction, hint } from "./levels.js";
export { type Forfeit, type Simulation, type SimulationOptions, simulate } from "./simulation.js";
