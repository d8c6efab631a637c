import type { ReactNode } from "react";

/** The logo: the bell that rings for break time. */
export function Bell(): ReactNode {
  return (
    <svg viewBox="0 0 48 48" className="art" aria-hidden="true">
      <g transform="rotate(12 24 24)" strokeWidth="2.5">
        <circle cx="24" cy="8" r="3.5" fill="var(--tomato)" />
        <circle cx="24" cy="38" r="5" fill="var(--tomato)" />
        <path d="M7 37c-1-4 4-5 4-14a13 13 0 0 1 26 0c0 9 5 10 4 14z" fill="var(--sun)" />
        <path d="M19 22v2m10-2v2m-8.5 4.5q3.5 3.5 7 0" />
      </g>
      <path d="M8 9q-4 4-5 10m40-4q3 4 3 10" stroke="var(--ink)" strokeWidth="2" />
    </svg>
  );
}

const SQUARES = [
  { x: 0, y: -22, paint: "tomato" },
  { x: 46, y: -22, paint: "sun" },
  { x: 92, y: -45, paint: "mint" },
  { x: 92, y: 1, paint: "sky" },
  { x: 138, y: -22, paint: "pink" },
  { x: 184, y: -45, paint: "plum" },
  { x: 184, y: 1, paint: "sun" },
];

/** A hopscotch and a paper plane, doodled beside the home page's heading. */
export function Hopscotch({ className }: { readonly className?: string }): ReactNode {
  return (
    <svg viewBox="0 0 360 190" className={`art ${className}`} aria-hidden="true">
      <g transform="translate(62 148) rotate(-13)" stroke="var(--ink)" strokeWidth="2.5">
        {SQUARES.map(({ x, y, paint }, index) => (
          <g key={`${x} ${y}`} transform={`translate(${x} ${y}) rotate(${index % 2 ? 2 : -2})`}>
            <rect width="43" height="43" rx="7" fill={`var(--${paint})`} />
            <text
              x="21.5"
              y="30"
              textAnchor="middle"
              fill="var(--outline)"
              stroke="none"
              style={{ font: "600 24px var(--font-display)" }}
            >
              {index + 1}
            </text>
          </g>
        ))}
        <path d="M233-44c62 0 62 88 0 88z" fill="var(--surface)" />
        <path d="m255-14 4 9 10 1-7 7 2 10-9-5-9 5 2-10-7-7 10-1z" fill="var(--sun)" strokeWidth="2" />
      </g>
      <g stroke="var(--ink)" strokeWidth="2.5">
        <path d="M6 110c40 4 66-22 52-36s-30 22 4 22c22 0 30-26 48-40" strokeDasharray="2 8" />
        <path d="m104 30 66-18-30 48-12-14-10 8-1-15z" fill="var(--surface)" />
        <path d="m117 39 53-27-42 34" strokeWidth="2" />
      </g>
    </svg>
  );
}
