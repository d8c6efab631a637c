import type { ReactNode } from "react";
import styles from "./pet-art.module.css";

const EYES = {
  open: <path d="M-12-4v4M12-4v4" strokeWidth="6" className={styles.blink} />,
  laughing: <path d="M-17 0q5-8 10 0M7 0q5-8 10 0" />,
  pleading: (
    <>
      <path d="M-12-1h.1M12-1h.1" strokeWidth="10.5" />
      <path d="M-13.5-3h.1M10.5-3h.1" stroke="var(--white)" strokeWidth="3.5" />
      <path d="M-18-10q6 0 10-4M18-10q-6 0-10-4" strokeWidth="2.5" />
    </>
  ),
  heavy: (
    <path
      d="M-19-3h13m-9 0a3 4 0 0 0 6 0M6-3h13m-9 0a3 4 0 0 0 6 0"
      fill="var(--outline)"
      strokeWidth="2.5"
    />
  ),
  tearful: (
    <>
      <path d="M-18-1q6 5 11-1M18-1q-6 5-11-1M-18-8q6 0 10-4M18-8q-6 0-10-4" strokeWidth="2.7" />
      <path d="M-18 4c-8 11 8 11 0 0z" fill="#bfe6ff" strokeWidth="1.8" className={styles.tear} />
    </>
  ),
  shut: <path d="m-17-6 9 4-9 4M17-6 8-2l9 4" />,
  crossed: <path d="m-16-6 8 8m0-8-8 8M8-6l8 8m0-8-8 8" />,
};

const MOUTHS = {
  smile: <path d="M-6 6H6a6 7 0 0 1-12 0z" fill="var(--tomato)" strokeWidth="2.5" />,
  laugh: <path d="M-8 5H8a8 10 0 0 1-16 0z" fill="var(--tomato)" strokeWidth="2.5" />,
  drooling: (
    <>
      <path d="M-6 14a6 7 0 0 1 12 0z" fill="var(--outline)" strokeWidth="2.5" />
      <path d="M-2 13.5h4" stroke="var(--tomato)" />
      <path d="M8 13c-6 11 7 11 0 0z" fill="#bfe6ff" strokeWidth="1.8" />
    </>
  ),
  flat: <path d="m-4 11 9-1" />,
  wobbly: <path d="M-8 12q2-5 5-2t6 0 5 2" strokeWidth="2.5" />,
  chewing: <ellipse cy="9" rx="6" ry="5" fill="var(--tomato)" strokeWidth="2.5" className={styles.chew} />,
  pout: <path d="M-5 12q5-6 10 0" />,
  tongue: (
    <>
      <path d="M0 9v4a3.5 3.5 0 0 0 7 0V9" fill="var(--pink)" strokeWidth="2.2" />
      <path d="M-7 9H8" />
    </>
  ),
};

/** A pair of eyes and a mouth. */
export interface Expression {
  readonly eyes: keyof typeof EYES;
  readonly mouth: keyof typeof MOUTHS;
}

/** A face, in its place on the body. */
export function Face({ eyes, mouth }: Expression): ReactNode {
  return (
    <g transform="translate(0 -41)">
      <path d="M-22 7h3M19 7h3" stroke="#ff6f91" strokeWidth="7" opacity=".5" />
      {EYES[eyes]}
      {MOUTHS[mouth]}
    </g>
  );
}
