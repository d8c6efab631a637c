import { messageOf } from "./fault.js";
import type { Bilingual } from "./language.js";

const DENIED = { en: "permission denied", fr: "accès refusé" };
const FULL = { en: "the disk is full", fr: "le disque est plein" };
const NOT_A_FOLDER = {
  en: "part of the path is not a folder",
  fr: "une partie du chemin n'est pas un dossier",
};

const CAUSES = new Map<unknown, Bilingual>([
  ["ENOENT", { en: "no such file or folder", fr: "fichier ou dossier introuvable" }],
  ["EISDIR", { en: "it is a folder", fr: "c'est un dossier" }],
  ["EROFS", { en: "the disk is read-only", fr: "le disque est en lecture seule" }],
  ["ENOTDIR", NOT_A_FOLDER],
  ["EACCES", DENIED],
  ["EPERM", DENIED],
  ["ENOSPC", FULL],
  ["EDQUOT", FULL],
]);

/** The code of an error from the operating system, such as `ENOENT`. */
export function systemCode(error: unknown): unknown {
  return error instanceof Error && "code" in error ? error.code : undefined;
}

/** Why the operating system refused, as the end of a sentence. */
export function systemCause(error: unknown): Bilingual {
  return CAUSES.get(systemCode(error)) ?? { en: messageOf(error), fr: messageOf(error) };
}
