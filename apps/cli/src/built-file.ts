import { fileURLToPath } from "node:url";

/** The path of a file of the bundle. This module is one folder deep whether built or not, so tests find it too. */
export function builtFile(name: string): string {
  return fileURLToPath(new URL(`../dist/${name}`, import.meta.url));
}
