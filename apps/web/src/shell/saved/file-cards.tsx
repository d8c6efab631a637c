import { type ReactNode, useState } from "react";
import { download } from "../../shared/files/download.js";
import { MAX_GAME_BYTES } from "../../shared/files/limits.js";
import { notifyError } from "../../shared/messages.js";
import { exportPreferences } from "../../shared/preferences.js";
import { navigate } from "../../shared/routes.js";
import { store } from "../../shared/storage/store.js";
import { Button } from "../../shared/ui/button.js";
import { FileDrop } from "../../shared/ui/file-drop.js";
import { ErrorNotice, Notice } from "../../shared/ui/notice.js";
import { Card } from "../../shared/ui/page.js";
import { Progress } from "../../shared/ui/progress.js";
import { useLanguage, useWording } from "../../shared/use-language.js";
import type { TaskState } from "../../shared/worker/use-task.js";
import { isBackup, readJsonFile, writeBackup } from "./backup.js";
import { openGame } from "./open-game.js";
import { type Restored, restore } from "./restore.js";
import { wording } from "./wording.js";

const REFUSALS_SHOWN = 5;

function RestoreReport({ added, known, refused }: Restored): ReactNode {
  const language = useLanguage();
  const t = wording[language];
  return (
    <div className="stack" role="status">
      <Notice tone="success">{t.restored(added, known)}</Notice>
      {refused.length > 0 && (
        <Notice tone="warning">
          <strong>{t.refused(refused.length)}</strong>
          {refused.slice(0, REFUSALS_SHOWN).map(({ position, cause }) => (
            <p key={position}>
              {t.position(position)} {cause[language]}
            </p>
          ))}
        </Notice>
      )}
    </div>
  );
}

/** Opens a saved game or restores a backup, whichever the file turns out to be. */
export function OpenFileCard(): ReactNode {
  const t = useWording(wording);
  const [state, setState] = useState<TaskState<Restored>>({ status: "idle" });
  const open = async (file: File): Promise<void> => {
    setState({ status: "running" });
    // A larger file can only be a backup, and is left for the worker to parse.
    if (file.size <= MAX_GAME_BYTES) {
      const json = await readJsonFile(file);
      if (!isBackup(json)) return navigate(await openGame(json));
    }
    const output = await restore(file, (fraction) => setState({ status: "running", fraction }));
    setState({ status: "done", output });
  };
  return (
    <Card title={t.files}>
      <FileDrop
        label={t.open}
        hint={t.openHint}
        accept=".json,application/json"
        onFile={(file) => open(file).catch((error: unknown) => setState({ status: "failed", error }))}
      />
      {state.status === "running" && <Progress label={t.reading} fraction={state.fraction} />}
      {state.status === "failed" && <ErrorNotice error={state.error} />}
      {state.status === "done" && <RestoreReport {...state.output} />}
    </Card>
  );
}

async function downloadBackup(): Promise<void> {
  const backup = writeBackup(await store.records(), exportPreferences());
  download(`recre-backup-${new Date().toISOString().slice(0, 10)}.json`, backup, "application/json");
}

/** Downloads every game and preference as one file. */
export function BackupCard(): ReactNode {
  const t = useWording(wording);
  return (
    <Card title={t.backup}>
      <p className="muted">{t.backupHelp}</p>
      <Button icon="download" onClick={() => downloadBackup().catch(notifyError)}>
        {t.backUp}
      </Button>
    </Card>
  );
}
