import type { ReactNode } from "react";
import { classNames } from "../../shared/ui/class-names.js";
import { Ground } from "./ground.js";
import styles from "./landscape.module.css";

function Horizon(): ReactNode {
  return (
    <svg
      viewBox="0 0 800 80"
      preserveAspectRatio="xMidYMax slice"
      className={styles.horizon}
      aria-hidden="true"
    >
      <path
        d="M206 28a10 10 0 0 1 8-16 14 14 0 0 1 26-2 10 10 0 0 1 12 18zM548 24a8 8 0 0 1 6-13 12 12 0 0 1 22-1 8 8 0 0 1 10 14zM760 36a9 9 0 0 1 8-15 13 13 0 0 1 24-1 9 9 0 0 1 10 16z"
        fill="var(--cloud)"
      />
      <path d="M0 56q90-26 200-2t220-2 200 0 180-4v32H0z" fill="var(--hill)" />
      <path d="M262 66V50m346 18V52M52 66V48" stroke="#9a7448" strokeWidth="4" />
      <path
        d="M262 42h.1M608 45h.1M52 40h.1"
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
          style={{ left: `${34 + 28 * daytime}%`, top: `${38 - 28 * Math.sin(Math.PI * daytime)}%` }}
        />
        <Horizon />
      </div>
      <Ground />
      {children}
    </div>
  );
}
