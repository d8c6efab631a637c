import type { Battle, BattleEvent, DamagePart, Unit } from "@recre/army";

/** What one action does to one unit's life. */
export interface LifeChange {
  /** The unit before the action. */
  readonly unit: Unit;
  /** Its life afterwards. */
  readonly life: number;
  /** Healing less damage, which may be more than the life it had. */
  readonly amount: number;
  readonly parts: readonly DamagePart[];
}

/** Sums up an action's events for each unit that is hurt or healed. */
export function forecast(before: Battle, events: readonly BattleEvent[]): LifeChange[] {
  return before.units.flatMap((unit) => {
    const own = events
      .filter((event) => event.type === "damaged" || event.type === "healed")
      .filter((event) => event.unit.id === unit.id);
    const life = own.at(-1)?.unit.life;
    if (life === undefined) return [];
    const amount = own.reduce(
      (sum, event) => sum + (event.type === "healed" ? event.amount : -event.amount),
      0,
    );
    return [
      { unit, life, amount, parts: own.flatMap((event) => (event.type === "damaged" ? event.parts : [])) },
    ];
  });
}

/** "+4" or "−6". */
export function signed(amount: number): string {
  return amount < 0 ? `−${-amount}` : `+${amount}`;
}
