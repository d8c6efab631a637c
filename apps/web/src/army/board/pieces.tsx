import { type BattleEvent, distance, type Field, type Square, type Unit } from "@recre/army";
import type { ReactNode } from "react";
import { FIGURE_BOX } from "../art/figure.js";
import { Footing } from "../art/terrain.js";
import { moodIn, Token } from "../art/token.js";
import { useView } from "./geometry.js";
import styles from "./pieces.module.css";

interface PiecesProps {
  readonly field: Field;
  readonly units: readonly Unit[];
  /** The event being acted out. */
  readonly event: BattleEvent | undefined;
  /** The units that wait to be picked. */
  readonly ready: readonly Unit[];
  readonly picked: Square | undefined;
}

/** Whether an event is a blow struck at arm's length, which needs no missile. */
export function isMelee(event: BattleEvent): boolean {
  return event.type === "attacked" && distance(event.unit.square, event.target.square) === 1;
}

/** The units on the board. Each slides to its square and plays its part in the event. */
export function Pieces({ field, units, event, ready, picked }: PiecesProps): ReactNode {
  const { spot } = useView();
  return units.map((unit) => {
    const own = event && "unit" in event && event.unit.id === unit.id ? event : undefined;
    const waiting = ready.some(({ id }) => id === unit.id);
    const idle = unit.square === picked ? "picked" : waiting && "ready";
    const pose = own && isMelee(own) ? "struck" : (own?.type ?? idle);
    return (
      <div
        key={unit.id}
        className={styles.piece}
        data-pose={pose || undefined}
        style={spot(unit.square, own && "target" in own ? own.target.square : undefined)}
      >
        <svg viewBox={FIGURE_BOX} className="art" aria-hidden="true">
          <g transform="scale(.92)">
            <Token unit={unit} mood={own && moodIn(own)} />
            <Footing terrain={field.terrainAt(unit.square)} />
          </g>
        </svg>
      </div>
    );
  });
}
