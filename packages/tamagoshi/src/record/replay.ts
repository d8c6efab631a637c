import { Game, type Step } from "../rules/game.js";

/** The game at its start, with no events, then after each whole turn, with that turn's events. */
export function replay(game: Game): Step[] {
  let step: Step = { game: Game.start(game.setup), events: [] };
  const steps = [step];
  for (const { move } of game.turns) {
    step = step.game.play(move);
    steps.push(step);
  }
  return steps;
}
