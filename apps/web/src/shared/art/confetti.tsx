import type { ReactNode } from "react";
import styles from "./confetti.module.css";

const PAINTS = ["--tomato", "--sun", "--sky", "--plum", "--pink", "--white"];

// Remainders scatter the pieces, the same way at every render.
const PIECES = Array.from({ length: 36 }, (_, piece) => ({
  left: `${(piece * 37) % 100}%`,
  animationDelay: `${(piece ** 3 % 41) * 40}ms`,
  background: `var(${PAINTS[piece % PAINTS.length]})`,
}));

/** One shower of confetti over its parent. */
export function Confetti(): ReactNode {
  return PIECES.map((style) => <span key={style.left} className={styles.piece} style={style} />);
}
