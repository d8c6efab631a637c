const STEPS = [10, 20, 25, 50, 100];
const MOST_INTERVALS = 5;

/** Round values for a chart's lines, highest first, that enclose all the values (scores or percentages). */
export function ticksFor(values: readonly number[]): number[] {
  const ticksBy = (step: number): number[] => {
    const top = Math.max(1, Math.ceil(Math.max(...values) / step));
    const bottom = Math.min(top - 1, Math.floor(Math.min(...values) / step));
    return Array.from({ length: top - bottom + 1 }, (_, index) => (top - index) * step);
  };
  return STEPS.map(ticksBy).find((ticks) => ticks.length <= MOST_INTERVALS + 1) ?? [];
}
