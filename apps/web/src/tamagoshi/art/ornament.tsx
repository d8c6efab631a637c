import type { ReactNode } from "react";
import type { Look } from "./look.js";

function pair(left: ReactNode): ReactNode {
  return (
    <>
      {left}
      <g transform="scale(-1 1)">{left}</g>
    </>
  );
}

const lining = (d: string): ReactNode => <path d={d} stroke="#f2789c" strokeWidth="4.5" />;

const ORNAMENTS: Readonly<Record<Look["ornament"], ReactNode>> = {
  rabbit: pair(
    <>
      <path d="M-21-60c-12-22-9-37-1-38s17 13 16 34z" />
      {lining("m-19-86 4 14")}
    </>,
  ),
  cat: pair(
    <>
      <path d="M-28-52q-7-16-2-30 15 3 24 16z" />
      {lining("m-25-73 3 5")}
    </>,
  ),
  bear: pair(
    <>
      <circle cx="-23" cy="-67" r="12" />
      {lining("m-25-69 2 2")}
    </>,
  ),
  antennae: pair(
    <>
      <path d="M-9-66q-1-14-10-19" fill="none" />
      <circle cx="-21" cy="-87" r="5.5" fill="var(--tomato)" />
    </>,
  ),
  horns: pair(<path d="M-24-58q-11-14-3-29 3 14 17 20z" fill="var(--white)" />),
  sprout: (
    <path d="M0-68v-11c0-12 9-16 19-14 0 10-8 15-19 14-2-8-8-11-16-9 1 8 7 11 16 9" fill="var(--leaf)" />
  ),
  flower: (
    <>
      <path d="M0-68q0-8 3-14" fill="none" />
      <path
        d="M0-93a5.5 5.5 0 1 1 10 0 5.5 5.5 0 1 1 3 9 5.5 5.5 0 1 1-8 5 5.5 5.5 0 1 1-8-5 5.5 5.5 0 1 1 3-9z"
        fill="var(--white)"
        strokeWidth="2.5"
      />
      <circle cx="5" cy="-86.5" r="4" fill="var(--sun)" strokeWidth="2" />
    </>
  ),
};

/** What grows on a pet's head. It is drawn behind the body. */
export function Ornament({ look }: { readonly look: Look }): ReactNode {
  return <g fill={look.colour}>{ORNAMENTS[look.ornament]}</g>;
}
