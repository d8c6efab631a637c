type Painter = (text: string) => string;

function painter(on: number, off: number): Painter {
  return (text: string): string => `\x1b[${on}m${text}\x1b[${off}m`;
}

/** Colours and styles. `Context` takes them off again wherever they are not wanted. */
export const paint = {
  bold: painter(1, 22),
  dim: painter(2, 22),
  inverse: painter(7, 27),
  red: painter(31, 39),
  green: painter(32, 39),
  yellow: painter(33, 39),
  blue: painter(34, 39),
  magenta: painter(35, 39),
  cyan: painter(36, 39),
} as const;

export function withoutPaint(text: string): string {
  // biome-ignore lint/suspicious/noControlCharactersInRegex: a colour code starts with one.
  return text.replace(/\x1b\[[\d;]*m/g, "");
}
