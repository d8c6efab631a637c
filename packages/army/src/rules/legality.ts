import { ArmyError } from "../errors.js";
import type { Action } from "./action.js";
import { type Deed, deedsOf, reachOf, targetFault } from "./aiming.js";
import type { Battle } from "./battle.js";
import { entryOf } from "./recruiting.js";
import { isWithin } from "./soldier.js";
import { distance, type Square } from "./square.js";
import type { Unit } from "./unit.js";

/** A legal action, with its squares and ids looked up. */
export interface Order {
  readonly actor: Unit;
  readonly to: Square;
  /** Null to wait. */
  readonly deed: Deed | null;
  /** The actor itself when it waits. */
  readonly target: Unit;
}

export function actionOf({ actor, to, deed, target: aimedAt }: Order): Action {
  const from = actor.square;
  const target = aimedAt === actor ? to : aimedAt.square;
  if (deed === null) return { kind: "wait", from, to };
  return typeof deed === "string"
    ? { kind: deed, from, to, target }
    : { kind: "cast", from, to, target, spell: deed.id };
}

function rangeOf(actor: Unit, to: Square, target: Unit): number {
  return target === actor ? 0 : distance(to, target.square);
}

/** Everything that the side to play may do: spells, attacks and taunts, then plain moves. */
export function listOrders(battle: Battle): Order[] {
  const aimed: Order[] = [];
  const plain: Order[] = [];
  for (const actor of battle.readyUnits()) {
    const destinations = battle.destinations(actor);
    for (const to of destinations) plain.push({ actor, to, deed: null, target: actor });
    if (battle.isMarch) continue;
    for (const deed of deedsOf(actor)) {
      const reach = reachOf(battle.content, actor, deed);
      for (const target of battle.units) {
        if (targetFault(actor, deed, target) !== null) continue;
        for (const to of destinations) {
          if (isWithin(reach, rangeOf(actor, to, target))) aimed.push({ actor, to, deed, target });
        }
      }
    }
  }
  return aimed.concat(plain);
}

/** The order that an action stands for. Otherwise the error names the first rule that it breaks. */
export function checkAction(battle: Battle, action: Action): Order {
  const { from, to } = action;
  const actor = checkActor(battle, from);
  if (!battle.destinations(actor).includes(to)) {
    throw new ArmyError(actor.rooted ? { code: "rooted", square: from } : { code: "unreachable", from, to });
  }
  if (action.kind === "wait") return { actor, to, deed: null, target: actor };
  if (battle.isMarch) throw new ArmyError({ code: "march-only" });

  const deed = action.kind === "cast" ? checkSpell(actor, action.spell) : action.kind;
  const square = action.target;
  const target =
    square === to ? actor : battle.units.find((unit) => unit.square === square && unit !== actor);
  if (target === undefined) throw new ArmyError({ code: "no-target", square });
  const fault = targetFault(actor, deed, target);
  if (fault !== null) throw new ArmyError({ code: fault, square });
  const reach = reachOf(battle.content, actor, deed);
  const range = rangeOf(actor, to, target);
  if (!isWithin(reach, range)) throw new ArmyError({ code: "out-of-reach", square, range, reach });
  return { actor, to, deed, target };
}

function checkActor(battle: Battle, square: Square): Unit {
  if (battle.winner !== null) throw new ArmyError({ code: "battle-over" });
  const actor = battle.unitAt(square);
  if (actor === undefined) throw new ArmyError({ code: "no-unit", square });
  if (actor.side !== battle.turn) throw new ArmyError({ code: "not-your-unit", square });
  if (actor.acted) throw new ArmyError({ code: "already-acted", square });
  return actor;
}

function checkSpell({ soldier, casts, square }: Unit, id: string): Deed {
  if (casts === 0 || soldier.spells.length === 0) throw new ArmyError({ code: "cannot-cast", square });
  return entryOf(soldier.spells, id, "unknown-spell");
}
