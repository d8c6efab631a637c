import type { ReactNode } from "react";

/** A four-pointed star, centred on the origin. */
export const SPARK = "M0-9 3-3 9 0 3 3 0 9-3 3-9 0-3-3z";

/** What marks a mage. */
export function PointedHat(): ReactNode {
  return (
    <>
      <path d="M-18-16C-13-30-8-47 4-50l15 7-10 2c2 9 6 16 9 25z" fill="#8468f0" />
      <path d="M-29-14c8-10 50-10 58 0-14 3-44 3-58 0z" fill="var(--plum)" />
      <path d={SPARK} transform="translate(-1 -31) scale(.8)" fill="var(--sun)" stroke="none" />
    </>
  );
}

/** What marks a rider. */
export function Pony(): ReactNode {
  return (
    <>
      <path d="M-29-5c16-3 25 13 21 36l-14 2z" fill="#8a5a3c" />
      <path d="m-33-3 2-11 8 9c10 7 11 24 9 41h-21c0-8 3-11 4-16l-11 6c-7 1-11-7-7-12z" fill="var(--white)" />
      <path d="M-32 6v1.5" strokeWidth="4.5" />
      <path d="m-43 9 7 12" stroke="var(--tomato)" />
    </>
  );
}
