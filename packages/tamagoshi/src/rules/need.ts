/** Something a pet runs out of. Feeding restores energy, and playing restores fun. */
export type Need = "energy" | "fun";

/** Both needs, in the order in which a turn asks about them. */
export const NEEDS: readonly Need[] = Object.freeze(["energy", "fun"]);

/** What a pet's speech tells about it. */
export type Mood = "happy" | "hungry" | "bored" | "hungry-and-bored";

export function moodOf(complaints: readonly Need[]): Mood {
  const bored = complaints.includes("fun");
  if (complaints.includes("energy")) return bored ? "hungry-and-bored" : "hungry";
  return bored ? "bored" : "happy";
}
