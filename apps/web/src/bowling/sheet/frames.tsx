import type { NextBall, SheetFrame } from "@recre/bowling";
import type { BowlingText } from "@recre/bowling/text";
import type { ReactNode } from "react";
import { useText } from "../use-text.js";
import { FrameBox } from "./frame-box.js";
import styles from "./frames.module.css";

/** A frame in words: "Frame 3: 8 Split /, Total 28". */
export function frameInWords({ number, boxes, total }: SheetFrame, { terms }: BowlingText): string {
  const marks = boxes.map(({ mark, isSplit }) => (isSplit ? `${mark} ${terms.split}` : mark));
  const balls = `${terms.frame} ${number}: ${marks.join(" ").trim()}`;
  return total === null ? balls : `${balls}, ${terms.total} ${total}`;
}

interface FramesProps {
  readonly frames: readonly SheetFrame[];
  /** The ball to highlight. */
  readonly next?: NextBall;
  /** Two rows of five large frames, unless the screen is short or very wide. */
  readonly roomy?: boolean;
  /** Makes a button of each frame that has been begun. */
  readonly onPick?: (frame: number) => void;
}

/** The ten frames of one game. */
export function Frames({ frames, next, roomy = false, onPick }: FramesProps): ReactNode {
  const text = useText();
  return (
    <div className={styles.ruler}>
      <ol className={`plain-list ${styles.frames}`} data-roomy={roomy}>
        {frames.map((frame) => {
          const isBegun = frame.boxes.some(({ mark }) => mark);
          const content = (
            <>
              <FrameBox frame={frame} nextBall={next?.frame === frame.number ? next.ball : undefined} />
              <span className="visually-hidden">{frameInWords(frame, text)}</span>
            </>
          );
          return (
            <li key={frame.number} data-boxes={frame.boxes.length} aria-hidden={!isBegun}>
              {onPick && isBegun ? (
                <button type="button" onClick={() => onPick(frame.number)}>
                  {content}
                </button>
              ) : (
                content
              )}
            </li>
          );
        })}
      </ol>
    </div>
  );
}
