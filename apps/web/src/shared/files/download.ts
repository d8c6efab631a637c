import type { Listing } from "../game-format.js";

/** Hands a file to the player. */
export function download(name: string, content: BlobPart, type: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content], { type }));
  link.download = name;
  link.click();
  // The browser reads the address after the click has returned.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Downloads one saved game, as the file that the command line reads. No player's text goes in its name. */
export function downloadRecord(
  { game, startedAt }: Pick<Listing, "game" | "startedAt">,
  record: unknown,
): void {
  const stamp = startedAt.slice(0, 19).replace(/\D/g, "-");
  download(`recre-${game}-${stamp}.json`, `${JSON.stringify(record)}\n`, "application/json");
}
