import type { SheetFrame } from "@recre/bowling";
import type { ReactNode } from "react";
import styles from "./frame-box.module.css";

interface FrameBoxProps {
  readonly frame: SheetFrame;
  /** The ball about to be rolled in this frame, from 1. */
  readonly nextBall?: number;
}

/** One frame as it is inked on a sheet. It is a picture: whoever shows it says it in words too. */
export function FrameBox({ frame, nextBall }: FrameBoxProps): ReactNode {
  const boxes = frame.boxes.map((box, index) => ({ ...box, ball: index + 1 }));
  return (
    <span className={styles.frame} data-current={nextBall !== undefined} aria-hidden="true">
      <span className={styles.number}>{frame.number}</span>
      <span className={styles.boxes}>
        {boxes.map(({ ball, mark, isSplit }) => (
          <span key={ball} className={styles.box} data-mark={mark} data-next={ball === nextBall}>
            {mark && <span className={isSplit ? styles.split : styles.mark}>{mark}</span>}
          </span>
        ))}
      </span>
      <span className={styles.total}>
        {frame.total !== null && <span className={styles.mark}>{frame.total}</span>}
      </span>
    </span>
  );
}
