import type { ReactNode } from "react";

const EGGSHELL = (
  <path d="m-39-24 9 6 10-6 10 7 10-5 10 5 10-7 10 6 9-6C39-5 22 1 0 1s-39-6-39-25z" fill="var(--white)" />
);

const BOW_TIE = (
  <g fill="var(--tomato)" strokeWidth="2.2">
    <path d="m0-16-11-6v12zl11-6v12z" />
    <circle cy="-16" r="2.8" />
  </g>
);

const SPECTACLES_AND_CANE = (
  <>
    <g strokeWidth="2">
      <circle cx="-12" cy="-42" r="9.5" />
      <circle cx="12" cy="-42" r="9.5" />
      <path d="M-2.5-43h5" />
    </g>
    <path d="M-21-56q5-4 12-1M21-56q-5-4-12-1" stroke="var(--white)" strokeWidth="4.5" />
    <path d="M47-1v-27a5 5 0 0 0-10 0" strokeWidth="7" />
    <path d="M47-1v-27a5 5 0 0 0-10 0" stroke="var(--wood)" strokeWidth="2.8" />
  </>
);

/** What shows a pet's time of life, from its eggshell to its cane. `growth` goes from 0 to 1. */
export function AgeMarks({ growth }: { readonly growth: number }): ReactNode {
  if (growth < 0.2) return EGGSHELL;
  if (growth < 0.5) return null;
  return growth < 0.8 ? BOW_TIE : SPECTACLES_AND_CANE;
}
