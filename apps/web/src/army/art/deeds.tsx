import type { ReactNode } from "react";
import { SPARK } from "./skills.js";
import { Stick } from "./weapons.js";

const DRAWINGS = new Map<string, ReactNode>(
  Object.entries({
    wait: <path d="M-12-17H4V0c9 2 15 6 15 16h-31zm0 8H4" fill="var(--wood)" />,
    attack: (
      <>
        <circle r="15" fill="var(--tomato)" />
        <circle r="6" fill="var(--white)" />
        <path d="M0-20v9m0 22v9M-20 0h9m22 0h9" />
      </>
    ),
    taunt: (
      <>
        <path d="M-10-17h20q9 0 9 9V3q0 9-9 9H0l-11 8 1-8q-9 0-9-9V-8q0-9 9-9z" fill="var(--white)" />
        <path d="M0-10v8m0 7v.1" strokeWidth="4.5" />
      </>
    ),
    fireball: (
      <>
        <path
          d="M1-21C3-10 16-7 16 5a16 15 0 0 1-32 0c0-6 3-10 6-13l3 5c4-5 3-12 8-18z"
          fill="var(--tomato)"
        />
        <path d="M0-1c10 9 8 17 0 17S-10 8 0-1z" fill="var(--sun)" stroke="none" />
      </>
    ),
    roots: <Stick d="M0 17C-7 5 8-4 0-16M-2 14C-16 12-8 0-16-5M2 14C16 12 9 2 16-4" paint="var(--leaf)" />,
    mend: <path d="M-6-17H6v11h11V6H6v11H-6V6h-11V-6h11z" fill="var(--mint)" />,
  }),
);

/** The sign for a kind of action, or for a spell by its id: 44 wide, centred on the origin. */
export function DeedArt({ name }: { readonly name: string }): ReactNode {
  return DRAWINGS.get(name) ?? <path d={SPARK} transform="scale(2)" strokeWidth="1.5" fill="var(--plum)" />;
}

/** The sign that a unit falls. */
export function Skull(): ReactNode {
  return (
    <>
      <path d="M-9 17v-7C-24 0-17-18 0-18S24 0 9 10v7z" fill="var(--white)" />
      <path d="M-6.5-2h.1m12.9 0h.1" strokeWidth="8" />
      <path d="M-3 12v5m6-5v5" strokeWidth="2" />
    </>
  );
}
