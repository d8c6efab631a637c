import type { Action, Battle, Outcome, Square, Unit } from "@recre/army";

const MENU_ORDER: readonly Action["kind"][] = ["attack", "cast", "taunt", "wait"];

/** The outcome of each thing a unit can do after going to this square, attacks first. */
export function deedsAt(battle: Battle, from: Square, to: Square): Outcome[] {
  return battle
    .legalActions(from)
    .filter((action) => action.to === to)
    .sort((a, b) => MENU_ORDER.indexOf(a.kind) - MENU_ORDER.indexOf(b.kind))
    .map((action) => battle.play(action));
}

/** The unit that an outcome's action is aimed at, as it stood before. */
export function targetOf(battle: Battle, { events }: Outcome): Unit | undefined {
  return battle.units.find(({ id }) => events.some((event) => "target" in event && event.target.id === id));
}

/** The life that a unit gains in an outcome: negative for a wound. */
export function lifeChange(battle: Battle, outcome: Outcome, { id }: Unit): number {
  const lifeIn = ({ units }: Battle): number => units.find((unit) => unit.id === id)?.life ?? 0;
  return lifeIn(outcome.battle) - lifeIn(battle);
}

/** The attacks and spells that a unit can aim at an enemy. */
export function strikesOf(battle: Battle, unit: Unit): { to: Square; enemy: Unit }[] {
  return battle.legalActions(unit.square).flatMap((action) => {
    const enemy =
      action.kind === "attack" || action.kind === "cast" ? battle.unitAt(action.target) : undefined;
    return enemy && enemy.side !== unit.side ? [{ to: action.to, enemy }] : [];
  });
}

/** A good way to go for an enemy: a weapon before a spell or a taunt, for the most harm at the least cost. */
export function bestActionOn(battle: Battle, unit: Unit, enemy: Unit): Action | undefined {
  const gain = (outcome: Outcome): number =>
    lifeChange(battle, outcome, unit) - lifeChange(battle, outcome, enemy);
  const rank = ({ action }: Outcome): number => MENU_ORDER.indexOf(action.kind);
  return battle
    .legalActions(unit.square)
    .filter((action) => action.kind !== "wait" && action.target === enemy.square)
    .map((action) => battle.play(action))
    .sort((a, b) => rank(a) - rank(b) || gain(b) - gain(a))[0]?.action;
}
