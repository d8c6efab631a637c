import type { Fate, Mood, Need } from "@recre/tamagoshi";
import type { ReactNode } from "react";
import type { Gesture } from "./body.js";
import type { Expression } from "./face.js";
import styles from "./pet-art.module.css";
import { Care, Star } from "./things.js";

/** All that a pet can be seen doing. */
export type Pose = Mood | Exclude<Fate, "living"> | "eating" | "playing" | "refusing-food" | "refusing-play";

function wish(need: Need, side: -1 | 1): ReactNode {
  return (
    <g className={styles.float} fill="var(--white)" strokeWidth="2">
      <circle cx={side * 38} cy="-60" r="2.5" />
      <circle cx={side * 45} cy="-80" r="14" />
      <Care need={need} transform={`translate(${side * 45} -79.5) scale(.78)`} />
    </g>
  );
}

function rejected(need: Need): ReactNode {
  return (
    <g className={styles.rejected}>
      <Care need={need} transform="translate(-45 -13)" />
      <path d="m-53-46 14 14m0-14-14 14" stroke="#d0261c" strokeWidth="4.5" />
    </g>
  );
}

const MEAL = (
  <>
    <g className={styles.meal}>
      <Care need="energy" transform="translate(0 -17) scale(1.05)" />
    </g>
    <path
      d="M42-66c-16-10-7-20 0-12 7-8 16 2 0 12z"
      fill="#ff6f91"
      strokeWidth="2"
      className={styles.heart}
    />
  </>
);

const BALL = (
  <g className={styles.ball}>
    <Care need="fun" transform="translate(42 -82) scale(1.1)" />
  </g>
);

const DIZZINESS = (
  <g className={styles.dizzy}>
    <ellipse cy="-68" rx="30" ry="7" strokeWidth="1.5" strokeDasharray="4 5" />
    <Star transform="translate(-29 -68)" />
    <Star transform="translate(6 -76) scale(.8)" />
    <Star transform="translate(28 -65)" />
  </g>
);

const SPARKLES = (
  <g className={styles.twinkle}>
    <Star transform="translate(-47 -78) rotate(-15) scale(1.2)" />
    <Star transform="translate(46 -86) rotate(15)" />
    <Star transform="translate(-51 -22) scale(.8)" />
  </g>
);

const CROWN = (
  <path d="m-13-66-4-19 10 7 7-12 7 12 10-7-4 19q-13 3-26 0z" fill="var(--sun)" strokeWidth="2.5" />
);

interface Drawing extends Expression {
  readonly gesture: Gesture;
  /** Moves with the body. */
  readonly worn?: ReactNode;
  /** Stays where it is while the body moves. */
  readonly around?: ReactNode;
}

/** How each pose is drawn. Its motion is in the style sheet. */
export const POSES: Readonly<Record<Pose, Drawing>> = {
  happy: { eyes: "open", mouth: "smile", gesture: "out" },
  hungry: { eyes: "pleading", mouth: "drooling", gesture: "tummy", around: wish("energy", -1) },
  bored: { eyes: "heavy", mouth: "flat", gesture: "down", around: wish("fun", 1) },
  "hungry-and-bored": {
    eyes: "tearful",
    mouth: "wobbly",
    gesture: "tummy",
    around: (
      <>
        {wish("energy", -1)}
        {wish("fun", 1)}
      </>
    ),
  },
  eating: { eyes: "laughing", mouth: "chewing", gesture: "tummy", around: MEAL },
  playing: { eyes: "laughing", mouth: "laugh", gesture: "up", around: BALL },
  "refusing-food": { eyes: "shut", mouth: "pout", gesture: "out", around: rejected("energy") },
  "refusing-play": { eyes: "shut", mouth: "pout", gesture: "out", around: rejected("fun") },
  "knocked-out": { eyes: "crossed", mouth: "tongue", gesture: "down", around: DIZZINESS },
  survived: { eyes: "laughing", mouth: "laugh", gesture: "up", worn: CROWN, around: SPARKLES },
};
