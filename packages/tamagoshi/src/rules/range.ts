/** The whole numbers from `min` to `max`, both included. */
export interface Range {
  /** The smallest. */
  readonly min: number;
  /** The largest. */
  readonly max: number;
}

export function isWithin(value: number, { min, max }: Range): boolean {
  return Number.isInteger(value) && value >= min && value <= max;
}

export function valuesOf({ min, max }: Range): number[] {
  return Array.from({ length: max - min + 1 }, (_, step) => min + step);
}
