import type { Entry } from "@recre/army";
import type { ReactNode } from "react";
import { useText } from "../use-text.js";

interface InitialProps {
  readonly entry: Entry;
  readonly paint: string;
  readonly transform?: string;
}

/** Stands in for the drawing of added content: a disc with the first letter of its name. */
export function Initial({ entry, paint, transform }: InitialProps): ReactNode {
  const [letter] = useText().name(entry);
  return (
    <g transform={transform}>
      <circle r="15" fill={paint} />
      <text y="7.5" fontSize="22" fontWeight="800" textAnchor="middle" fill="var(--outline)" stroke="none">
        {letter}
      </text>
    </g>
  );
}
