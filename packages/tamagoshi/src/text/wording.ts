import { at } from "../rules/at.js";
import { LIMITS } from "../rules/limits.js";

/** Someone's text, cut short enough to quote in a message. */
export function excerpt(text: string): string {
  const characters = [...text.slice(0, 4 * LIMITS.name.max)];
  return characters.length > LIMITS.name.max ? `${characters.slice(0, LIMITS.name.max).join("")}…` : text;
}

/** One of several ways to say a thing; any whole number picks one. */
export function variantOf(lines: readonly string[], variant: number): string {
  return at(lines, Math.abs(Math.trunc(variant)) % lines.length);
}

/** A probability in percent, rounded so that only a certainty reads 0 or 100. */
export function percentOf(probability: number): number {
  const certain = Math.abs(probability - Math.round(probability)) < 1e-9;
  const percent = Math.round(100 * probability);
  return certain ? percent : Math.min(Math.max(percent, 1), 99);
}
