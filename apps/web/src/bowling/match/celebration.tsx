import type { ReactNode } from "react";
import { Ball, Pin } from "../../shared/art/characters.js";
import styles from "./result.module.css";

const CONFETTI = [
  { colour: "var(--sun)", path: "m22 30 7 5m205-14-5 7M118 12l-7 4" },
  { colour: "var(--mint)", path: "m52 14 2 8m228 26 8-3M196 10l5 6" },
  { colour: "var(--plum)", path: "m14 66 8-3m246-47 6 5M84 24l6-5" },
];

/** Pins dancing round a cup. */
export function Celebration(): ReactNode {
  return (
    <svg viewBox="0 0 300 110" className={`art no-print ${styles.celebration}`} aria-hidden="true">
      <path d="M0 0h300v110H0z" fill="#ffb59f" stroke="none" />
      <path d="M-4 88h308v26H-4z" fill="var(--wood)" />
      {CONFETTI.map(({ colour, path }) => (
        <path key={colour} d={path} stroke={colour} strokeWidth="5" />
      ))}
      <path d="M128 30h-14c0 16 6 24 18 25m40-25h14c0 16-6 24-18 25" />
      <path d="M145 66h10v20h-10z" fill="var(--sun)" />
      <path d="M127 20h46v24c0 34-46 34-46 0z" fill="var(--sun)" />
      <path
        d="m150 31 3.5 8 8.5.5-6.5 5.5 2 8.5-7.5-4.5-7.5 4.5 2-8.5-6.5-5.5 8.5-.5z"
        fill="var(--white)"
        strokeWidth="2"
      />
      <rect x="131" y="84" width="38" height="15" rx="3" fill="var(--tomato)" />
      <Ball transform="translate(258 102) scale(.62)" />
      <g className={styles.dancer}>
        <Pin transform="translate(84 100) rotate(-10) scale(.7)" />
      </g>
      <g className={styles.dancer}>
        <Pin transform="translate(44 102) rotate(-16) scale(.55)" />
        <Pin transform="translate(212 100) rotate(10) scale(.7)" />
      </g>
    </svg>
  );
}
