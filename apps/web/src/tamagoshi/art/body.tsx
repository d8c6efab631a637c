import type { ReactNode } from "react";
import type { Look } from "./look.js";

const SHAPES: Readonly<Record<Look["shape"], string>> = {
  egg: "M0-72c22 0 35 23 35 43C35-10 20-5 0-5s-35-5-35-24c0-20 13-43 35-43z",
  mochi: "M0-69c26 0 39 19 39 39C39-11 24-5 0-5s-39-6-39-25c0-20 13-39 39-39z",
  marshmallow: "M0-69c27 0 34 4 34 31S29-5 0-5s-34-6-34-33 7-31 34-31z",
  pear: "M0-72c18 0 27 10 29 26 1 8 9 12 9 23C38-8 20-5 0-5s-38-3-38-18c0-11 8-15 9-23 2-16 11-26 29-26z",
  cloud:
    "M-11-67a15 15 0 0 1 22 0 14 14 0 0 1 18 14 13 13 0 0 1 6 21 14 14 0 0 1-8 21C18-3-18-3-27-11a14 14 0 0 1-8-21 13 13 0 0 1 6-21 14 14 0 0 1 18-14z",
};

const COATS: Readonly<Record<Look["coat"], ReactNode>> = {
  bib: <path d="M-16-9c2-17 30-17 32 0q-16 3-32 0z" fill="var(--white)" stroke="none" opacity=".65" />,
  spots: <path d="M12-60h.1M20-54h.1M-22-17h.1M-13-13h.1M21-16h.1" strokeWidth="6.5" opacity=".16" />,
  stripes: <path d="M-7-64v6M0-66v9M7-64v6" strokeWidth="3.5" opacity=".22" />,
};

/** A left arm for each gesture; the right one mirrors it. */
const ARMS = {
  out: "M-32-35c-16-7-20 7-1 11",
  up: "M-29-42c-15-20-27-5-4 10",
  down: "M-33-29c-12 9-6 20 3 9",
  tummy: "M-27-25c16-1 17 11 1 9",
};

/** What a pet does with its arms. */
export type Gesture = keyof typeof ARMS;

/** A pet without its face or ornament, standing on the origin. */
export function Body({ look, gesture }: { readonly look: Look; readonly gesture: Gesture }): ReactNode {
  const arms = (
    <>
      <path d={ARMS[gesture]} />
      <path d={ARMS[gesture]} transform="scale(-1 1)" />
    </>
  );
  return (
    <g fill={look.colour}>
      <path d="M-23-9c-7 12 17 12 15 2m31-2c7 12-17 12-15 2" />
      <path d={SHAPES[look.shape]} />
      {COATS[look.coat]}
      {arms}
    </g>
  );
}
