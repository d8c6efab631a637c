import type { BattleEvent, Square } from "@recre/army";
import type { ReactNode } from "react";
import { useView } from "./geometry.js";

function Trail({ path }: { readonly path: readonly Square[] }): ReactNode {
  const { at, centreOf, heading } = useView();
  const [start, before, end] = [path[0], path.at(-2), path.at(-1)];
  if (start === undefined || before === undefined || end === undefined) return null;
  const line = `M${path.map(centreOf).join(" ")}`;
  return (
    <>
      <path d={line} strokeWidth="15" />
      <circle r="11" transform={at(start)} fill="var(--white)" />
      <path d={line} strokeWidth="9" stroke="var(--white)" />
      <path
        d="m-62-15 22 15-22 15z"
        transform={`${at(end)} rotate(${heading(before, end)})`}
        fill="var(--white)"
      />
    </>
  );
}

/** The walks and shots of an action, drawn on the ground. */
export function Trails({ events }: { readonly events: readonly BattleEvent[] }): ReactNode {
  const { centreOf } = useView();
  return events.map((event) => {
    if ("path" in event) return <Trail key={event.type} path={event.path} />;
    if (!("target" in event)) return null;
    const line = `M${centreOf(event.unit.square)} ${centreOf(event.target.square)}`;
    return <path key={event.type} d={line} stroke="#b3261e" strokeWidth="9" strokeDasharray="1 17" />;
  });
}
