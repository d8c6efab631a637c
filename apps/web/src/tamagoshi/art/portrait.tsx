import type { ReactNode } from "react";
import { PetArt, type PetArtProps } from "./pet-art.js";
import styles from "./portrait.module.css";

/** A still pet on a patch of paint, which keeps its outline visible on slate. `--portrait` sets its size. */
export function Portrait(props: PetArtProps): ReactNode {
  return (
    <span className={styles.portrait}>
      <PetArt {...props} />
    </span>
  );
}
