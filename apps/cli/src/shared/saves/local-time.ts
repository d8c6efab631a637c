const MINUTE_MS = 60_000;

/** An instant on the user's clock, as `2026-03-14 18:30`, which reads the same in every language. */
export function localTime(instant: string): string {
  const date = new Date(instant);
  const shifted = new Date(date.getTime() - date.getTimezoneOffset() * MINUTE_MS);
  return shifted.toISOString().slice(0, 16).replace("T", " ");
}
