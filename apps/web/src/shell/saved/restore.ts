import { importPreferences } from "../../shared/preferences.js";
import { store } from "../../shared/storage/store.js";
import { unpack } from "../../shared/worker/parcels.js";
import { defineTask } from "../../shared/worker/task.js";
import type { BackupRequest, CheckedBackup } from "./backup.js";

const check = defineTask<BackupRequest, CheckedBackup>(
  () => new Worker(new URL("./backup.worker.ts", import.meta.url), { type: "module" }),
);

/** What a restore did. */
export interface Restored extends Pick<CheckedBackup, "known" | "refused"> {
  readonly added: number;
}

/** Checks a backup in a worker, then adds its new games and preferences. */
export async function restore(file: Blob, progress: (fraction: number) => void): Promise<Restored> {
  const { parcels, known, refused, preferences } = await check(
    { file, stored: await store.recordsById() },
    { onProgress: (fraction) => progress(fraction / 2) },
  );
  const added = await store.addAll(await unpack(parcels), (fraction) => progress((1 + fraction) / 2));
  importPreferences(preferences);
  return { added, known, refused };
}
