import { PIN_ROWS, type Pin } from "@recre/bowling";
import type { Leave } from "@recre/bowling/stats";
import type { ReactNode } from "react";
import { Card } from "../../shared/ui/page.js";
import { useWording } from "../../shared/use-language.js";
import { useText } from "../use-text.js";
import styles from "./leaves.module.css";
import { wording } from "./wording.js";

const MOST_LEAVES = 6;
const SPACING = 22;

function PinDiagram({ standing }: { readonly standing: readonly Pin[] }): ReactNode {
  const spots = PIN_ROWS.flatMap((row, depth) =>
    row.map((pin, index) => ({ pin, x: 50 + (index - (row.length - 1) / 2) * SPACING, y: 16 + depth * 19 })),
  );
  return (
    <svg viewBox="0 0 100 89" className="art" aria-hidden="true">
      <rect width="100" height="89" rx="12" fill="var(--wood)" stroke="none" />
      {spots.map(({ pin, x, y }) =>
        standing.includes(pin) ? (
          <g key={pin} strokeWidth="2">
            <circle cx={x} cy={y} r="9" fill="var(--white)" />
            <circle cx={x} cy={y} r="4" stroke="var(--tomato)" strokeWidth="3" />
          </g>
        ) : (
          <circle key={pin} cx={x} cy={y} r="3" fill="#8a542059" stroke="none" />
        ),
      )}
    </svg>
  );
}

/** The pins that a player's first ball leaves most often, and how often the second clears them. */
export function Leaves({ leaves }: { readonly leaves: readonly Leave[] }): ReactNode {
  const t = useWording(wording);
  const { terms } = useText();
  return (
    <Card title={terms.leaves}>
      {leaves.length === 0 ? (
        <p className="muted">{t.needsPins}</p>
      ) : (
        <ol className={`plain-list ${styles.leaves}`}>
          {leaves.slice(0, MOST_LEAVES).map(({ pins, isSplit, count, conversion }) => (
            <li key={pins.join()}>
              <PinDiagram standing={pins} />
              <strong>
                {pins.join("-")} {isSplit && <small>{terms.split}</small>}
              </strong>{" "}
              <span>{t.left(count)}</span>{" "}
              {conversion.percent !== null && <span>{t.made(t.percent(conversion.percent))}</span>}
            </li>
          ))}
        </ol>
      )}
    </Card>
  );
}
