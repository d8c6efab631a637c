import type { Field } from "./field.js";
import { neighboursOf, SQUARES, type Square } from "./square.js";
import type { Unit } from "./unit.js";

const BESIDE_ENEMY = 1;
const ENEMY = 2;

/** Where one unit can go this turn, and by which way. */
export class Routes {
  /** The squares on which it can stop, its own first. */
  readonly destinations: Square[];
  readonly #start: Square;
  readonly #cameFrom = new Uint8Array(SQUARES.length);

  constructor(field: Field, units: readonly Unit[], mover: Unit) {
    this.#start = mover.square;
    const reached = mover.rooted ? [mover.square] : this.#explore(field, units, mover);
    this.destinations = reached.filter((square) =>
      units.every((unit) => unit.square !== square || unit.id === mover.id),
    );
  }

  /** A cheapest way to a destination, with both its ends. */
  pathTo(square: Square): Square[] {
    return square === this.#start
      ? [square]
      : [...this.pathTo(this.#cameFrom[square] ?? this.#start), square];
  }

  /** Spreads outwards from the unit, and goes over a square again whenever a cheaper way to it turns up. */
  #explore(field: Field, units: readonly Unit[], { side, square: start, soldier }: Unit): Square[] {
    const ground = groundFor(side, units);
    const pointsLeft = new Int8Array(SQUARES.length).fill(-1);
    pointsLeft[start] = soldier.move;
    const reached = [start];
    const queue = [start];
    for (const square of queue) {
      if (square !== start && ground[square] === BESIDE_ENEMY) continue;
      for (const next of neighboursOf(square)) {
        const terrain = field.terrainAt(next);
        if (terrain === "rock" || ground[next] === ENEMY) continue;
        const left =
          Number(pointsLeft[square]) - (terrain === "open" ? 1 : soldier.people.moveCosts[terrain]);
        if (left <= Number(pointsLeft[next])) continue;
        if (pointsLeft[next] === -1) reached.push(next);
        pointsLeft[next] = left;
        this.#cameFrom[next] = square;
        queue.push(next);
      }
    }
    return reached;
  }
}

/** Marks the squares that stop a unit of this side, and those that it cannot enter. */
function groundFor(side: Unit["side"], units: readonly Unit[]): Uint8Array {
  const ground = new Uint8Array(SQUARES.length);
  const enemies = units.filter((unit) => unit.side !== side);
  for (const enemy of enemies) for (const square of neighboursOf(enemy.square)) ground[square] = BESIDE_ENEMY;
  for (const enemy of enemies) ground[enemy.square] = ENEMY;
  return ground;
}
