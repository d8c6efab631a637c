import type { ReactNode } from "react";
import styles from "./progress.module.css";

/** Work under way. Without `fraction` (0 to 1), the bar only shows that it goes on. */
export function Progress({
  label,
  fraction,
}: {
  readonly label: string;
  readonly fraction?: number;
}): ReactNode {
  const percent = fraction === undefined ? undefined : Math.round(fraction * 100);
  return (
    <div className={styles.progress} role="progressbar" aria-label={label} aria-valuenow={percent}>
      {label}
      <div className={styles.track}>
        <div className={styles.bar} style={{ width: `${percent ?? 100}%` }} />
      </div>
    </div>
  );
}
