import type { SheetFrame } from "@recre/bowling";
import type { ReactNode } from "react";
import { FrameBox } from "../sheet/frame-box.js";
import { frameInWords } from "../sheet/frames.js";
import { useText } from "../use-text.js";
import styles from "./frame-close-up.module.css";

interface FrameCloseUpProps {
  readonly frame: SheetFrame;
  readonly nextBall?: number;
  readonly children: ReactNode;
}

/** One frame drawn large, with a few lines beside it. */
export function FrameCloseUp({ frame, nextBall, children }: FrameCloseUpProps): ReactNode {
  return (
    <div className={styles.closeUp}>
      <div className={styles.frame} role="status">
        <FrameBox frame={frame} nextBall={nextBall} />
        <span className="visually-hidden">{frameInWords(frame, useText())}</span>
      </div>
      <div>{children}</div>
    </div>
  );
}
