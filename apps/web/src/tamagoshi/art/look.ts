// The lists' lengths share no factor, so neighbours differ in everything and no two pets of a colony match.
const COLOURS = [
  "var(--pink)",
  "var(--sky)",
  "var(--sun)",
  "var(--plum)",
  "#ff9d7a",
  "var(--mint)",
  "#fff3dc",
  "#d9a877",
] as const;
const SHAPES = ["egg", "cloud", "mochi", "pear", "marshmallow"] as const;
const ORNAMENTS = ["rabbit", "sprout", "cat", "antennae", "bear", "horns", "flower"] as const;
const COATS = ["bib", "spots", "stripes"] as const;

/** What makes a pet recognisable. */
export interface Look {
  readonly colour: string;
  readonly shape: (typeof SHAPES)[number];
  readonly ornament: (typeof ORNAMENTS)[number];
  readonly coat: (typeof COATS)[number];
}

/** A pet's look. It owes nothing to the game's dice, so it betrays no level and no species. */
export function lookOf(seed: number, place: number): Look {
  const pick = <T>(list: readonly [T, ...T[]]): T =>
    list[((Math.abs(seed) % list.length) + place) % list.length] ?? list[0];
  return { colour: pick(COLOURS), shape: pick(SHAPES), ornament: pick(ORNAMENTS), coat: pick(COATS) };
}
