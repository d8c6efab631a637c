import type { ReactNode } from "react";
import { classNames } from "../../shared/ui/class-names.js";
import styles from "./landscape.module.css";

const TUFTS = [
  [4, 30],
  [95, 22],
  [49, 47],
  [7, 78],
  [93, 68],
  [34, 93],
  [68, 14],
  [78, 92],
] as const;
const DAISIES = [
  [3, 52],
  [96, 44],
  [50, 76],
  [30, 16],
  [96, 90],
] as const;

function Horizon(): ReactNode {
  return (
    <svg
      viewBox="0 0 800 80"
      preserveAspectRatio="xMidYMax slice"
      className={styles.horizon}
      aria-hidden="true"
    >
      <path
        d="M96 34a10 10 0 0 1 8-16 14 14 0 0 1 26-2 10 10 0 0 1 12 18zM470 28a8 8 0 0 1 6-13 12 12 0 0 1 22-1 8 8 0 0 1 10 14zM690 36a9 9 0 0 1 8-15 13 13 0 0 1 24-1 9 9 0 0 1 10 16z"
        fill="var(--cloud)"
      />
      <path d="M0 56q90-26 200-2t220-2 200 0 180-4v32H0z" fill="var(--hill)" />
      <path d="M262 66V50m296 18V52M52 66V48" stroke="#9a7448" strokeWidth="4" />
      <path
        d="M262 42h.1M558 45h.1M52 40h.1"
        stroke="var(--foliage)"
        strokeWidth="25"
        strokeLinecap="round"
      />
      <path d="M0 66q140-10 300 0t280 0 220-2v17H0z" fill="var(--grass)" />
    </svg>
  );
}

interface LandscapeProps {
  /** How far the sun has crossed the sky, from 0 to 1. */
  readonly daytime: number;
  readonly className?: string;
  readonly children: ReactNode;
}

/** A painted meadow behind its children: sunlit on paper, moonlit on slate. */
export function Landscape({ daytime, className, children }: LandscapeProps): ReactNode {
  return (
    <div className={classNames(styles.landscape, className)}>
      <div className={styles.sky}>
        <span
          className={styles.sun}
          style={{ left: `${38 + 30 * daytime}%`, top: `${38 - 28 * Math.sin(Math.PI * daytime)}%` }}
        />
        <Horizon />
      </div>
      <svg className={styles.ground} aria-hidden="true">
        {TUFTS.map(([x, y]) => (
          <svg key={`${x},${y}`} x={`${x}%`} y={`${y}%`} aria-hidden="true">
            <path d="m-4 0-3-6M0 0v-9m4 9 3-6" stroke="var(--foliage)" strokeWidth="2" />
          </svg>
        ))}
        {DAISIES.map(([x, y]) => (
          <svg key={`${x},${y}`} x={`${x}%`} y={`${y}%`} aria-hidden="true">
            <path d="M0-4h.1M4-1h.1M2.5 3.5h.1m-5 0h.1M-4-1h.1" stroke="var(--white)" strokeWidth="4.5" />
            <circle r="2.2" fill="var(--sun)" />
          </svg>
        ))}
      </svg>
      {children}
    </div>
  );
}
