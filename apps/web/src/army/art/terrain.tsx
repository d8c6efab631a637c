import type { Terrain } from "@recre/army";
import type { ReactNode } from "react";

const PINE = "M0-30 13-11H7L19 7H-19l12-18h-6z";

function Pine({ transform, paint }: { readonly transform: string; readonly paint: string }): ReactNode {
  return (
    <g transform={transform}>
      <path d="M-3 7v9h6V7" fill="#a8764e" />
      <path d={PINE} fill={paint} />
    </g>
  );
}

/** Rough ground fills its square to the corners, so that it still shows under a piece. */
const DRAWINGS: Readonly<Record<Terrain | "mist", ReactNode>> = {
  open: null,
  forest: (
    <>
      <rect x="-49" y="-49" width="98" height="98" rx="10" fill="#69b374" stroke="none" />
      <Pine transform="translate(-29 -18)" paint="#2f8a58" />
      <Pine transform="translate(29 -18)" paint="#2f8a58" />
      <Pine transform="translate(0 20) scale(1.3)" paint="var(--mint)" />
      <Pine transform="translate(-37 36) scale(.62)" paint="#2f8a58" />
      <Pine transform="translate(37 36) scale(.62)" paint="#2f8a58" />
    </>
  ),
  hill: (
    <>
      <rect x="-49" y="-49" width="98" height="98" rx="10" fill="#f6dc96" stroke="none" />
      <path d="M-8 20C4-34 36-40 47 8v30H-8z" fill="#d9a05b" />
      <path d="M-47 46v-12C-38-36 8-44 30 24q5 15 17 14v8z" fill="var(--wood)" />
      <path d="M-25 4q5-11 13-12m4 32 3-6 3 6m-28 10 3-6 3 6" stroke="#9a672e" />
    </>
  ),
  rock: (
    <>
      <ellipse cy="32" rx="44" ry="11" fill="var(--outline)" opacity=".18" stroke="none" />
      <path d="m-38 33-3-27 16-31 27-11 24 18 11 30-5 21z" fill="#a3adc2" />
      <path d="M-25-25 2-36l24 18L3-6l-21-3z" fill="#dde3ee" />
      <path d="m3-6 6 20-7 19m-20-42-9 19" />
      <path d="m19 39 3-15 14-4 10 10-2 9z" fill="var(--steel)" />
    </>
  ),
  mist: (
    <g stroke="#6f5bc4">
      <rect x="-50" y="-50" width="100" height="100" fill="#cfc2ff" opacity=".62" stroke="none" />
      <path
        d="m-50 0 50-50m-50 100L50-50M0 50 50 0m-100-25 25-25m-25 75 75-75m-50 100 75-75M25 50l25-25"
        strokeWidth="2.5"
        opacity=".35"
      />
      <path
        d="M-24 14c-14 0-13-18 0-17 1-17 24-19 29-6 9-5 18 2 16 9 12 1 10 14 0 14z"
        transform="translate(-16 32) scale(.8)"
        fill="var(--white)"
        opacity=".9"
      />
    </g>
  ),
};

/** The two greens of open ground. */
export const GRASS = ["#cfe8a2", "#c0df90"] as const;

/** What stands on a square of 100, centred on the origin. */
export function TerrainArt({ terrain }: { readonly terrain: Terrain | "mist" }): ReactNode {
  return DRAWINGS[terrain];
}

/** A sample of the ground, drawn in front of a piece that would otherwise hide it. */
export function Footing({ terrain }: { readonly terrain: Terrain }): ReactNode {
  if (terrain === "forest") return <Pine transform="translate(39 38) scale(.85)" paint="var(--mint)" />;
  return terrain === "hill" && <path d="M24 51c2-36 26-36 30 0z" fill="var(--wood)" />;
}
