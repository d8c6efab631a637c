import { type Battle, SQUARES, type Threat } from "@recre/army";
import type { ReactNode } from "react";
import { TerrainArt } from "../art/terrain.js";
import styles from "./board.module.css";
import { at } from "./geometry.js";

/** The sign on a square that the mist covers next. */
export function MistWarning(): ReactNode {
  return (
    <g stroke="#6f5bc4">
      <rect
        x="-45"
        y="-45"
        width="90"
        height="90"
        rx="12"
        fill="#e4dcff"
        fillOpacity=".35"
        strokeDasharray="2 10"
        strokeWidth="4"
      />
      <path d="M-20-5q7-8 14 0t14 0 14 0M-20 9q7-8 14 0t14 0 14 0" opacity=".55" />
    </g>
  );
}

/** The sign on a square that this many enemies can hit. */
export function ThreatMark({ count }: { readonly count: number }): ReactNode {
  return (
    <g stroke="none">
      <rect
        x="-50"
        y="-50"
        width="100"
        height="100"
        fill="#e0301e"
        opacity={Math.min(0.1 + count * 0.06, 0.4)}
      />
      <path d="M4-50h46v46z" fill="#b3261e" />
      <text x="37" y="-28" fontSize="24" fontWeight="900" textAnchor="middle" fill="var(--white)">
        {count}
      </text>
    </g>
  );
}

interface HazardsProps {
  readonly battle: Battle;
  /** When given, the next mist shows too, however far off it is. */
  readonly threats: readonly Threat[] | undefined;
}

/** The mist, where it comes next, and the squares under threat. */
export function Hazards({ battle, threats }: HazardsProps): ReactNode {
  const { nextMist, round, winner } = battle;
  const warned =
    winner === null && nextMist && (threats || nextMist.round === round + 1) ? nextMist.squares : [];
  return (
    <>
      {SQUARES.filter((square) => battle.isMisty(square)).map((square) => (
        <g key={square} transform={at(square)} className={styles.mist}>
          <TerrainArt terrain="mist" />
        </g>
      ))}
      {warned.map((square) => (
        <g key={`next ${square}`} transform={at(square)}>
          <MistWarning />
        </g>
      ))}
      {threats?.map(({ square, by }) => (
        <g key={`threat ${square}`} transform={at(square)}>
          <ThreatMark count={by.length} />
        </g>
      ))}
    </>
  );
}
