import type { Side, Soldier } from "@recre/army";
import type { ReactNode } from "react";
import { Head, type Mood } from "./heads.js";
import { Initial } from "./initial.js";
import { PointedHat, Pony } from "./skills.js";
import { WeaponArt } from "./weapons.js";

/** One pale and one dark, as in chess, so that the sides differ for those who see no colour. */
const SIDE_PAINT = { south: "#bfe4ff", north: "#b83a56" } as const;

const BASES = new Map([
  ["dwarves", "M-29-41h58q13 0 13 13v57q0 13-13 13h-58q-13 0-13-13v-57q0-13 13-13z"],
  ["elves", "M0-43a43 43 0 1 0 0 86 43 43 0 0 0 0-86z"],
]);
const STRANGER_BASE = "M-24-42h48L47 0 24 42h-48L-47 0z";
const DRAWN_SKILLS = ["warrior", "mage", "rider"];

/** The square in which a figure is drawn. */
export const FIGURE_BOX = "-50 -50 100 100";

interface FigureProps {
  readonly soldier: Pick<Soldier, "people" | "weapon" | "skill">;
  readonly side: Side;
  readonly mood?: Mood;
  readonly variant?: number;
}

/** A playing piece. Its shape tells the people, its shade the side, and its kit the weapon and skill. */
export function Figure({ soldier, side, mood = "keen", variant = 0 }: FigureProps): ReactNode {
  const { people, weapon, skill } = soldier;
  const base = BASES.get(people.id) ?? STRANGER_BASE;
  const rides = skill.id === "rider";
  return (
    <>
      <path d={base} transform="translate(0 4)" fill="var(--outline)" />
      <path d={base} fill={SIDE_PAINT[side]} />
      <g transform={rides ? "translate(0 -7) scale(.88)" : "translate(-7 -2)"}>
        <Head {...{ people, mood, variant }} hat={skill.id === "mage" ? <PointedHat /> : undefined} />
      </g>
      {rides && <Pony />}
      <g transform="translate(32 0)">
        <WeaponArt weapon={weapon} />
      </g>
      {!DRAWN_SKILLS.includes(skill.id) && (
        <Initial entry={skill} paint="var(--plum)" transform="translate(-34 14)" />
      )}
    </>
  );
}

/** A playing piece as a picture of its own, beside text that says the same. */
export function Portrait({ className, ...figure }: FigureProps & { readonly className?: string }): ReactNode {
  return (
    <svg viewBox="-54 -54 108 108" className={`art ${className ?? ""}`} aria-hidden="true">
      <Figure {...figure} />
    </svg>
  );
}
