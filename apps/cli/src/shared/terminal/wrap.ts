import stringWidth from "fast-string-width";
import { wrapAnsi } from "fast-wrap-ansi";

export const SCREEN_WIDTH = 80;

/** Breaks long lines between words, keeping their indentation. A path is never cut. */
export function fitScreen(text: string, width: number = SCREEN_WIDTH): string {
  return text
    .split("\n")
    .map((line) => (stringWidth(line) <= width ? line : wrapLine(line, width)))
    .join("\n");
}

function wrapLine(line: string, width: number): string {
  const words = line.trimStart();
  const indent = " ".repeat(Math.min(line.length - words.length, width / 2));
  // French sets these signs apart with a space at which a line must not break.
  const glued = words.replace(/ (?=[:;!?»%])|(?<=«) /g, "\u00a0");
  return wrapAnsi(glued, width - indent.length).replace(/^/gm, indent);
}
