import { type Battle, SQUARES, type Threat } from "@recre/army";
import type { ReactNode } from "react";
import { TerrainArt } from "../art/terrain.js";
import styles from "./board.module.css";
import { useView } from "./geometry.js";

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

/** The corner of a square that this many enemies can hit. */
export function ThreatMark({ count }: { readonly count: number }): ReactNode {
  return (
    <g stroke="none">
      <path d="M6-50h44v44z" fill="#b3261e" />
      <text x="38" y="-28" fontSize="25" fontWeight="900" textAnchor="middle" fill="var(--white)">
        {count}
      </text>
    </g>
  );
}

/** The squares under threat, marked over the pieces that stand on them. */
export function Threats({ threats }: { readonly threats: readonly Threat[] }): ReactNode {
  const { at } = useView();
  return threats.map(({ square, by }) => (
    <g key={square} transform={at(square)}>
      <rect x="-48" y="-48" width="96" height="96" fill="#ff4a5a" opacity=".12" stroke="none" />
      <ThreatMark count={by.length} />
    </g>
  ));
}

interface MistProps {
  readonly battle: Battle;
  /** Shows the next advance however far off it is, and not only a round before. */
  readonly foresee: boolean;
}

/** The mist, and where it comes next. */
export function Mist({ battle, foresee }: MistProps): ReactNode {
  const { at } = useView();
  const { nextMist, round, winner } = battle;
  const warned =
    winner === null && nextMist && (foresee || nextMist.round === round + 1) ? nextMist.squares : [];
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
    </>
  );
}
