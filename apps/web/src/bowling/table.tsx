import type { ReactNode } from "react";
import styles from "./table.module.css";

/**
 * A table of names and figures, which scrolls sideways by itself when it has too many columns.
 * Cells marked `data-wide` show only where there is room.
 */
export function Table({
  label,
  children,
}: {
  readonly label: string;
  readonly children: ReactNode;
}): ReactNode {
  return (
    <div className={styles.scroller}>
      <table aria-label={label}>{children}</table>
    </div>
  );
}
