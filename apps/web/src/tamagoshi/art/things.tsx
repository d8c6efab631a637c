import type { Need } from "@recre/tamagoshi";
import type { ReactNode } from "react";

const CARE: Readonly<Record<Need, ReactNode>> = {
  energy: (
    <>
      <path d="M0-6c9-6 15 5 9 14-3 5-6 4-9 3-3 1-6 2-9-3-6-9 0-20 9-14z" fill="var(--tomato)" />
      <path d="M0-6c0-5 3-8 8-7-1 4-4 6-8 7z" fill="var(--leaf)" strokeWidth="1.8" />
      <path d="M-7 0q0-2 2-3" stroke="var(--white)" strokeWidth="2" />
    </>
  ),
  fun: (
    <>
      <circle r="11.5" fill="var(--plum)" />
      <path d="M-10-5Q2-5 5 10l5-5Q7-8-5-10z" fill="var(--white)" strokeWidth="1.8" />
    </>
  ),
};

/** What serves a need, centred on the origin: an apple or a ball. */
export function Care({ need, transform }: { readonly need: Need; readonly transform?: string }): ReactNode {
  return (
    <g transform={transform} strokeWidth="2.4">
      {CARE[need]}
    </g>
  );
}

/** The apple or the ball, to go beside words. */
export function CareIcon({ need }: { readonly need: Need }): ReactNode {
  return (
    <svg
      viewBox="-14 -15 28 29"
      width="1.3em"
      height="1.3em"
      className="art"
      style={{ flex: "none" }}
      aria-hidden="true"
    >
      <Care need={need} />
    </svg>
  );
}

/** A small star, centred on the origin. */
export function Star({ transform }: { readonly transform: string }): ReactNode {
  return (
    <path
      d="m0-7 2.2 4.4 4.8.7-3.5 3.4.8 4.8L0 4l-4.3 2.3.8-4.8L-7-1.9l4.8-.7z"
      transform={transform}
      fill="var(--sun)"
      strokeWidth="1.8"
    />
  );
}
