import type { ReactNode } from "react";

/** Where a character stands in its drawing. Each is about 100 high, with its feet at the origin. */
interface Placed {
  readonly transform?: string;
}

/** Two eyes, two cheeks and a mouth, centred on the origin. */
function Face({ transform, surprised }: Placed & { readonly surprised?: boolean }): ReactNode {
  return (
    <g transform={transform}>
      <path d="M-14 5h1m26 0h1" stroke="var(--pink)" strokeWidth="7" />
      <path d="M-8-3v2.5M8-3v2.5" strokeWidth="4.5" />
      {surprised ? (
        <ellipse cy="8" rx="2" ry="3" fill="var(--outline)" />
      ) : (
        <path d="M-4.5 5h9a4.5 5 0 0 1-9 0z" fill="var(--tomato)" strokeWidth="2.2" />
      )}
    </g>
  );
}

/** The bowling pin. */
export function Pin({ transform, surprised }: Placed & { readonly surprised?: boolean }): ReactNode {
  return (
    <g transform={transform}>
      <path
        d="M-11 0c-8-13-13-28-10-41 2-12 11-18 11-28 0-6-4-10-4-17a14 14 0 0 1 28 0c0 7-4 11-4 17 0 10 9 16 11 28 3 13-2 28-10 41z"
        fill="var(--white)"
      />
      <path d="M-10-72q10 3 20 0l2 11q-12 4-24 0z" fill="var(--tomato)" />
      <Face transform="translate(0 -36) scale(.92)" surprised={surprised} />
    </g>
  );
}

/** The bowling ball. */
export function Ball({ transform }: Placed): ReactNode {
  return (
    <g transform={transform}>
      <circle cy="-28" r="28" fill="#4468dd" />
      <path d="M-20-30a20 20 0 0 1 8-14" stroke="var(--white)" />
      <path d="M3-41h.1M15-35h.1M4-25h.1" strokeWidth="8" />
    </g>
  );
}

/** A young tamagoshi. */
export function Pet({ transform, colour = "var(--mint)" }: Placed & { readonly colour?: string }): ReactNode {
  return (
    <g transform={transform}>
      <path d="M0-68v-9c0-12 9-16 19-14 0 10-8 15-19 14-2-8-8-11-16-9 1 8 7 11 16 9" fill="var(--leaf)" />
      <path
        d="M-32-34c-14-14-21-2-3 10m67-10c14-14 21-2 3 10M-22-8c-7 11 16 11 14 2m30-2c7 11-16 11-14 2"
        fill={colour}
      />
      <path d="M0-68c22 0 35 20 35 40C35-10 20-5 0-5s-35-5-35-23c0-20 13-40 35-40z" fill={colour} />
      <path d="M-14-9c2-13 26-13 28 0q-14 3-28 0z" fill="var(--white)" stroke="none" opacity=".6" />
      <Face transform="translate(0 -39) scale(1.3)" />
    </g>
  );
}

/** A dwarf with his axe. */
export function Dwarf({ transform }: Placed): ReactNode {
  return (
    <g transform={transform}>
      <path d="m34-6 8-70" strokeWidth="4.5" />
      <path d="m41-68 15-8c7 9 6 22-3 30l-13-11z" fill="var(--steel)" />
      <path d="M-19-10v10h14v-10m10 0V0h14v-10" fill="var(--outline)" />
      <path d="M-27-9c-6-46 60-46 54 0z" fill="var(--sky)" />
      <circle cx="35" cy="-28" r="6" fill="var(--skin)" />
      <path
        d="M-22-69c-12-1-16-11-13-20 4 6 9 8 18 9m39 11c12-1 16-11 13-20-4 6-9 8-18 9"
        fill="var(--white)"
      />
      <path d="M-22-64h44v22h-44z" fill="var(--skin)" />
      <path
        d="M-23-54c-7 18 2 30 11 32L0-11l12-11c9-2 18-14 11-32C15-43 8-48 0-48s-15 5-23-6z"
        fill="var(--tomato)"
      />
      <path d="M-24-64c0-30 48-30 48 0z" fill="var(--steel)" />
      <rect x="-26" y="-69" width="52" height="7" rx="3" fill="var(--sun)" />
      <path d="M-10-56v1.5m20-1.5v1.5" strokeWidth="4.5" />
      <ellipse cy="-48" rx="6" ry="5" fill="var(--pink)" strokeWidth="2.5" />
      <path d="M-5-37q5 4 10 0" strokeWidth="2.5" />
    </g>
  );
}

/** An elf with her bow. */
export function Elf({ transform }: Placed): ReactNode {
  return (
    <g transform={transform}>
      <path d="M-7-14V0h-7M7-14V0h7" strokeWidth="5" />
      <path d="M-21-76c-4 14-4 24-1 33h44c3-9 3-19-1-33z" fill="var(--sun)" />
      <path d="M-9-50-19-13l12-3 7 4 7-4 12 3L9-50z" fill="var(--leaf)" />
      <path d="M-31-68v62" strokeWidth="1.5" />
      <path d="M-31-68c-22 16-22 46 0 62-13-18-13-44 0-62z" fill="var(--wood)" strokeWidth="2.5" />
      <path d="M-12-40q-14 8-28 3" strokeWidth="4" />
      <circle cx="-43" cy="-37" r="4.5" fill="var(--skin)" strokeWidth="2.5" />
      <path d="m-18-72-18-8c1 12 8 18 18 18m36-10 18-8c-1 12-8 18-18 18" fill="var(--skin)" />
      <ellipse cy="-67" rx="20" ry="19" fill="var(--skin)" />
      <path d="M-22-76c2-22 20-32 46-30-6 8-4 18-2 30q-22-8-44 0z" fill="var(--leaf)" />
      <Face transform="translate(0 -66) scale(.88)" />
    </g>
  );
}
