import type { GameId } from "./game-format.js";

/** The address of a page: `href("bowling", "history")` is `#/bowling/history`. */
export function href(...path: readonly string[]): string {
  return `#/${path.map(encodeURIComponent).join("/")}`;
}

/** The address at which a stored game is played or looked at. */
export function gameHref(game: GameId, id: string): string {
  return href(game, "game", id);
}

function decode(segment: string): string {
  try {
    return decodeURIComponent(segment);
  } catch {
    return segment;
  }
}

/** The segments of an address made by `href`. */
export function parsePath(hash: string): readonly string[] {
  return hash.replace(/^#/, "").split("/").filter(Boolean).map(decode);
}

/** Goes to an address. With `replace`, the back button skips the page being left. */
export function navigate(address: string, options: { readonly replace?: boolean } = {}): void {
  if (options.replace) location.replace(address);
  else location.assign(address);
}
