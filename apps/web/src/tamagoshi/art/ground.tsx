import type { ReactNode } from "react";
import styles from "./landscape.module.css";

const TUFT = <path d="m-4 0-3-6M0 0v-9m4 9 3-6" stroke="var(--foliage)" strokeWidth="2" />;

const DAISY = (
  <>
    <path d="M0-4h.1M4-1h.1M2.5 3.5h.1m-5 0h.1M-4-1h.1" stroke="var(--white)" strokeWidth="4.5" />
    <circle r="2.2" fill="var(--sun)" />
  </>
);

const BUSH = (
  <>
    <path d="M-28 0h.1M0-12h.1M28 2h.1" stroke="var(--hill)" strokeWidth="52" />
    <path d="M-14-22h.1M10-26h.1M24-10h.1M-30-10h.1" stroke="var(--pink)" strokeWidth="5" />
  </>
);

/** Each plant with its place in percent. Flowers keep to the edges, where no pet seems to wear them. */
const PLANTS = [
  [TUFT, 4, 30],
  [TUFT, 95, 22],
  [TUFT, 49, 47],
  [TUFT, 7, 72],
  [TUFT, 93, 68],
  [TUFT, 34, 93],
  [TUFT, 66, 14],
  [DAISY, 3, 52],
  [DAISY, 97, 44],
  [DAISY, 3, 9],
  [BUSH, 1, 100],
  [BUSH, 99, 100],
] as const;

/** What grows in the grass. The plants keep their size, however large the meadow. */
export function Ground(): ReactNode {
  return (
    <svg className={styles.ground} aria-hidden="true">
      {PLANTS.map(([plant, x, y]) => (
        <svg key={`${x},${y}`} x={`${x}%`} y={`${y}%`} aria-hidden="true">
          {plant}
        </svg>
      ))}
    </svg>
  );
}
