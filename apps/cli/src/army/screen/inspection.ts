import { type Battle, type Square, squareName, type Unit } from "@recre/army";
import { paint } from "../../shared/terminal/paint.js";
import { nameTag } from "../view/badges.js";
import { terrainEffect } from "../view/help.js";
import type { Voice } from "../wording/voice.js";
import { strikesOf } from "./deeds.js";

/** What there is to know about the square under the cursor, and what `mover` could do from it. */
export function inspect(voice: Voice, battle: Battle, square: Square, mover?: Unit): string[] {
  const { words } = voice;
  const occupant = battle.unitAt(square);
  const strikes = mover ? strikesOf(battle, mover).filter(({ to }) => to === square) : [];
  const hidesThreats = battle.isMarch || (occupant !== undefined && occupant.side !== battle.turn);
  const threat = battle.threats(battle.turn).find((candidate) => candidate.square === square);
  const listed = (label: string, units: Iterable<Unit>): string[] => {
    const names = [...units].map((unit) => nameTag(battle, unit));
    return names.length === 0 ? [] : [words.labelled(label, names.join(", "))];
  };
  return [
    ...(occupant ? describeUnit(voice, battle, occupant) : []),
    describeGround(voice, battle, square),
    ...listed(words.canHit, new Set(strikes.map(({ enemy }) => enemy))),
    ...(hidesThreats ? [] : listed(words.threatenedBy, threat?.by ?? [])),
  ];
}

function describeUnit({ text, words }: Voice, battle: Battle, unit: Unit): string[] {
  const { soldier } = unit;
  const facts = [text.title(soldier), words.life(unit.life, soldier.maxLife), text.measure(soldier)];
  const weapon = words.labelled(text.name(soldier.weapon), text.describeWeapon(soldier.weapon));
  return [[nameTag(battle, unit), ...facts].join(" · "), [weapon, ...text.status(unit)].join(" · ")];
}

function describeGround(voice: Voice, battle: Battle, square: Square): string {
  const { text, words } = voice;
  const terrain = battle.field.terrainAt(square);
  const { nextMist } = battle;
  return [
    squareName(square),
    terrain === "open" ? text.terrain.open : terrainEffect(voice, battle, terrain),
    ...(battle.isMisty(square) ? [paint.yellow(terrainEffect(voice, battle, "mist"))] : []),
    ...(nextMist?.squares.includes(square) ? [words.mistComes(nextMist.round)] : []),
  ].join(" · ");
}
