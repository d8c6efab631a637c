import { type ReactNode, useState } from "react";
import { download } from "../../shared/files/download.js";
import type { Listing } from "../../shared/game-format.js";
import { isObject } from "../../shared/json.js";
import { type Language, localize } from "../../shared/language.js";
import { notifyError, toast } from "../../shared/messages.js";
import { store } from "../../shared/storage/store.js";
import { Button } from "../../shared/ui/button.js";
import { useLanguage } from "../../shared/use-language.js";
import { defineTask } from "../../shared/worker/task.js";
import { wording } from "./wording.js";

/** The records to write out, and the language of the file's header. */
export interface ExportRequest {
  readonly records: readonly unknown[];
  readonly language: Language;
}

/** A CSV file, and how many records it had to leave out. */
export interface Export {
  readonly csv: string;
  readonly unreadable: number;
}

const exportGames = defineTask<ExportRequest, Export>(
  () => new Worker(new URL("./export.worker.ts", import.meta.url), { type: "module" }),
);

async function downloadCsv(listings: readonly Listing[], language: Language): Promise<void> {
  const ids = new Set<unknown>(listings.map(({ id }) => id));
  const records = (await store.records("bowling")).filter((record) => isObject(record) && ids.has(record.id));
  const { csv, unreadable } = await exportGames({ records, language });
  download("recre-bowling.csv", csv, "text/csv");
  if (unreadable > 0)
    toast.set({ tone: "warning", text: localize((each) => wording[each].leftOut(unreadable)) });
}

/** Downloads the listed games as a file for a spreadsheet, which can be imported again. */
export function ExportButton({ listings }: { readonly listings: readonly Listing[] }): ReactNode {
  const language = useLanguage();
  const t = wording[language];
  const [busy, setBusy] = useState(false);
  const start = async (): Promise<void> => {
    setBusy(true);
    await downloadCsv(listings, language).catch(notifyError);
    setBusy(false);
  };
  return (
    <Button icon="download" aria-disabled={busy} onClick={busy ? undefined : start}>
      {busy ? t.exporting : t.export}
    </Button>
  );
}
