const LONGEST = 60;

/** The start of a user's text, short enough to quote in a message. */
export function excerpt(text: string): string {
  const characters = [...text.slice(0, 4 * LONGEST)];
  return characters.length > LONGEST ? `${characters.slice(0, LONGEST).join("")}…` : text;
}
