import { type Content, Game, type Side, type Unit } from "@recre/army";
import type { ReactNode } from "react";
import { GRASS } from "../art/terrain.js";
import styles from "./rules.module.css";

/** A unit of this content to draw in an example. */
export function sampleUnit(content: Content, side: Side): Unit | undefined {
  return Game.start({ seed: 1, content }).battle.units.find((unit) => unit.side === side);
}

interface LegendItemProps {
  readonly title: string;
  readonly text: string;
  /** Drawn on a square of grass, centred on the origin. */
  readonly children: ReactNode;
}

/** Something seen on the board, and what it means. */
export function LegendItem({ title, text, children }: LegendItemProps): ReactNode {
  return (
    <li className={styles.item}>
      <svg viewBox="-54 -54 108 108" className="art" style={{ background: GRASS[0] }} aria-hidden="true">
        {children}
      </svg>
      <p>
        <strong>{title}</strong> {text}
      </p>
    </li>
  );
}
