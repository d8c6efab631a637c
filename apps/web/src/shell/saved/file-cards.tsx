import { type ReactNode, useState } from "react";
import { explain } from "../../shared/errors.js";
import { download } from "../../shared/files/download.js";
import { notifyError } from "../../shared/messages.js";
import { exportPreferences, importPreferences } from "../../shared/preferences.js";
import { navigate } from "../../shared/routes.js";
import { Button } from "../../shared/ui/button.js";
import { FileDrop } from "../../shared/ui/file-drop.js";
import { ErrorNotice, Notice } from "../../shared/ui/notice.js";
import { Card } from "../../shared/ui/page.js";
import { Progress } from "../../shared/ui/progress.js";
import { useLanguage, useWording } from "../../shared/use-language.js";
import type { TaskState } from "../../shared/worker/use-task.js";
import { isBackup, type Restored, readJsonFile } from "./library.js";
import { library, openGame } from "./open-game.js";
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
          {refused.slice(0, REFUSALS_SHOWN).map(({ position, error }) => (
            <p key={position}>
              {t.position(position)} {explain(error)[language]}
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
    const json = await readJsonFile(file);
    if (!isBackup(json)) return navigate(await openGame(json));
    const output = await library.restore(json, (fraction) => setState({ status: "running", fraction }));
    importPreferences(output.preferences);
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
  const backup = await library.backUp(exportPreferences());
  download(
    `recre-backup-${new Date().toISOString().slice(0, 10)}.json`,
    JSON.stringify(backup),
    "application/json",
  );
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
