import { homedir } from "node:os";
import { join } from "node:path";
import type { Context } from "../context.js";

/** Where games are kept: `RECRE_HOME`, or the platform's usual place. */
export function dataFolder(context: Context, platform: NodeJS.Platform = process.platform): string {
  const { RECRE_HOME, LOCALAPPDATA, XDG_DATA_HOME } = context.host.env;
  if (RECRE_HOME) return context.resolve(RECRE_HOME);
  if (platform === "win32") return join(LOCALAPPDATA || join(homedir(), "AppData", "Local"), "recre");
  if (platform === "darwin") return join(homedir(), "Library", "Application Support", "recre");
  return join(XDG_DATA_HOME || join(homedir(), ".local", "share"), "recre");
}
