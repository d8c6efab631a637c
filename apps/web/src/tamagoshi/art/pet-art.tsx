import type { Need } from "@recre/tamagoshi";
import type { ReactNode } from "react";
import { AgeMarks } from "./age-marks.js";
import { Body } from "./body.js";
import { Face } from "./face.js";
import type { Look } from "./look.js";
import { Ornament } from "./ornament.js";
import styles from "./pet-art.module.css";
import { POSES, type Pose } from "./poses.js";
import { Care } from "./things.js";

const SIZE_AT_BIRTH = 0.88;
const FULL_SIZE_FROM = 0.6;

/** Who is drawn, and how. */
export interface PetArtProps {
  readonly look: Look;
  readonly pose: Pose;
  /** From 0 at birth to 1 at the end of a full life. */
  readonly growth: number;
  /** Care laid at its feet, which it has not taken or refused yet. */
  readonly offered?: Need;
}

/** A pet. The drawing is decorative: words nearby must say the same. */
export function PetArt({ look, pose, growth, offered }: PetArtProps): ReactNode {
  const { eyes, mouth, gesture, worn, around } = POSES[pose];
  const scale = SIZE_AT_BIRTH + (1 - SIZE_AT_BIRTH) * Math.min(1, growth / FULL_SIZE_FROM);
  return (
    <svg viewBox="-60 -102 120 108" className={`art ${styles.pet}`} data-pose={pose} aria-hidden="true">
      <g className={styles.size} style={{ scale }}>
        <ellipse rx="40" ry="5.5" fill="var(--outline)" stroke="none" opacity=".16" />
        <g className={styles.figure}>
          <Ornament look={look} />
          <Body look={look} gesture={gesture} />
          <Face eyes={eyes} mouth={mouth} />
          <AgeMarks growth={growth} />
          {worn}
        </g>
      </g>
      {around}
      {offered && (
        <g className={styles.offered}>
          <Care need={offered} transform="translate(-42 -14) scale(1.1)" />
          <path d="M-59-7h34q-2 10-10 10h-14q-8 0-10-10z" fill="var(--white)" strokeWidth="2.5" />
        </g>
      )}
    </svg>
  );
}
