import type { Need } from "@recre/tamagoshi";
import type { ReactNode } from "react";

/** The side of a mark, with its gutter. */
export const MARK_SIZE = 10;

const COMPLAINT_PAINT: Readonly<Record<Need, string>> = { energy: "var(--tomato)", fun: "var(--plum)" };

/** One need of one pet during one turn. */
export interface Mark {
  readonly complaint?: Need;
  readonly care?: "received" | "refused";
}

/** A mark, centred on the origin: a square for a complaint, else a dash; a dot for care taken, a cross if refused. */
export function HistoryMark({ complaint, care }: Mark): ReactNode {
  return (
    <g stroke={complaint ? "var(--outline)" : "var(--ink)"} strokeLinecap="round">
      {complaint && (
        <rect x="-4.5" y="-4.5" width="9" height="9" rx="2" fill={COMPLAINT_PAINT[complaint]} stroke="none" />
      )}
      {!complaint && !care && <path d="M-2.5 0h5" stroke="var(--leaf)" strokeWidth="2.5" />}
      {care === "received" && <path d="M0 0h.01" strokeWidth="5" />}
      {care === "refused" && <path d="m-2.5-2.5 5 5m0-5-5 5" strokeWidth="1.7" />}
    </g>
  );
}
