/** What a set-up may ask for. Each range includes its bounds. */
export const LIMITS = {
  /** Pets in a colony. */
  pets: { min: 1, max: 50 },
  /** Characters in a name. */
  name: { min: 1, max: 60 },
  /** Turns in a full life. */
  lifetime: { min: 1, max: 1000 },
  /** Species in one game. */
  species: { min: 1, max: 10 },
  /** What a species loses of one need each turn. */
  loss: { min: 0, max: 9 },
} as const;
