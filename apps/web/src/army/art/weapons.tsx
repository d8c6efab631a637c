import type { Weapon } from "@recre/army";
import type { ReactNode } from "react";
import { Initial } from "./initial.js";

/** A painted line with the ink outline around it. */
export function Stick({
  d,
  paint = "var(--wood)",
}: {
  readonly d: string;
  readonly paint?: string;
}): ReactNode {
  return (
    <>
      <path d={d} strokeWidth="9.5" />
      <path d={d} strokeWidth="4.5" stroke={paint} />
    </>
  );
}

const BLADE = "#eef3fa";

const DRAWINGS = new Map<string, ReactNode>(
  Object.entries({
    "axe-and-shield": (
      <>
        <Stick d="M-2 0v-32" />
        <path d="m-1-30 12-7c6 7 6 18 0 25l-12-8z" fill={BLADE} />
        <path d="M-16-4q8 0 15-5 7 5 15 5c1 19-4 29-15 35-11-6-16-16-15-35z" fill="var(--sun)" />
        <path d="M-1-7v36M-15 8h28" strokeWidth="2.5" />
      </>
    ),
    "throwing-axe": (
      <>
        <Stick d="M-8 22Q-7 5 2-10" />
        <path d="m-4-13 19-7c4 9 2 19-6 26L-6-6z" fill={BLADE} />
        <Stick d="M-7-28q9-7 19-3M4 26q8-2 10-9" paint="var(--white)" />
      </>
    ),
    "great-axe": (
      <>
        <Stick d="M-2 36v-76" />
        <path d="m-2-29 12-13c10 10 10 28 0 38L-2-17-14-4c-10-10-10-28 0-38z" fill={BLADE} />
        <path d="M-5-31h6v16h-6z" fill="var(--sun)" strokeWidth="2.5" />
      </>
    ),
    "short-bow": (
      <>
        <path d="M-7-19v42" strokeWidth="2" />
        <Stick d="M-7-19c18 7 18 35 0 42" />
        <path d="M-13 2H8" />
        <path d="m7-4 11 6-11 6z" fill={BLADE} strokeWidth="2.5" />
      </>
    ),
    "horn-bow": (
      <>
        <path d="M-8-22v48" strokeWidth="2" />
        <path
          d="M2-36c-14 4-16 14-6 19S4-5-1 2C4 9 6 16-4 21s-8 15 6 19c-5-7-2-9 5-14s9-15 3-24c6-9 4-19-3-24s-10-7-5-14z"
          fill="var(--white)"
        />
        <path d="M-2-2h13v8H-2z" fill="var(--tomato)" strokeWidth="2.5" />
      </>
    ),
    longbow: (
      <>
        <path d="M-6-44v88" strokeWidth="2" />
        <Stick d="M-6-44c21 22 21 66 0 88" paint="var(--sun)" />
        <Stick d="M9.5-6v12" paint="var(--leaf)" />
      </>
    ),
  }),
);

/** A weapon, upright and centred on the origin, at most 90 high. */
export function WeaponArt({ weapon }: { readonly weapon: Weapon }): ReactNode {
  return DRAWINGS.get(weapon.id) ?? <Initial entry={weapon} paint={BLADE} />;
}
