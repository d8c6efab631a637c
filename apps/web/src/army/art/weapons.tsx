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
        <Stick d="M-6 26Q-5 8 1-10" />
        <path d="M-5-15 13-24c7 10 6 23-2 32L-7-5z" fill={BLADE} />
        <path d="M-6-27q5-7 13-7M5 25q8-2 10-9" strokeWidth="2.5" />
      </>
    ),
    "great-axe": (
      <>
        <Stick d="M-3 38v-78" />
        <path d="m-3-30 12-14c14 10 14 32 0 42L-3-16-15-2c-14-10-14-32 0-42z" fill={BLADE} />
        <path d="M-7-32h8v18h-8z" fill="var(--sun)" strokeWidth="2.5" />
      </>
    ),
    "short-bow": (
      <>
        <path d="M-8-20v48" strokeWidth="2" />
        <path d="M-9-21c32 2 32 48 0 50 17-12 17-38 0-50z" fill="var(--wood)" />
        <Stick d="M-14 4H8" paint="var(--white)" />
        <path d="m7-5 14 9-14 9z" fill={BLADE} strokeWidth="2.5" />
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
        <path d="M-7-47c31 20 31 74 0 94 17-26 17-68 0-94z" fill="var(--sun)" />
        <Stick d="M11-6v12" paint="var(--leaf)" />
      </>
    ),
  }),
);

/** A weapon, upright and centred on the origin, at most 90 high. */
export function WeaponArt({ weapon }: { readonly weapon: Weapon }): ReactNode {
  return DRAWINGS.get(weapon.id) ?? <Initial entry={weapon} paint={BLADE} />;
}
