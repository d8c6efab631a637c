import { type ReactNode, useState } from "react";
import { downloadRecord } from "../files/download.js";
import { packRecord } from "../files/share-link.js";
import { notifyError } from "../messages.js";
import { href } from "../routes.js";
import { store } from "../storage/store.js";
import { Button, IconButton } from "../ui/button.js";
import { Dialog } from "../ui/dialog.js";
import { TextField } from "../ui/fields.js";
import { useWording } from "../use-language.js";
import { wording } from "./wording.js";

function ShareDialog({ link, onClose }: { readonly link: string; readonly onClose: () => void }): ReactNode {
  const t = useWording(wording);
  const [outcome, setOutcome] = useState<"copied" | "refused">();
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(link);
      setOutcome("copied");
    } catch {
      setOutcome("refused");
    }
  };
  return (
    <Dialog title={t.share} onClose={onClose}>
      <p>{t.shareHelp}</p>
      <TextField
        label={t.link}
        value={link}
        readOnly
        onFocus={(event) => event.target.select()}
        error={outcome === "refused" ? t.copyByHand : undefined}
      />
      <Button
        variant="primary"
        icon={outcome === "copied" ? "check" : "share"}
        aria-live="polite"
        onClick={copy}
      >
        {outcome === "copied" ? t.copied : t.copy}
      </Button>
    </Dialog>
  );
}

/** The buttons that share a stored game as a link and download it as a file. */
export function GameActions({ id }: { readonly id: string }): ReactNode {
  const t = useWording(wording);
  const [link, setLink] = useState<string>();
  const share = async (): Promise<void> => {
    const entry = await store.read(id);
    if (entry) setLink(new URL(href("shared", await packRecord(entry.record)), location.href).href);
  };
  const save = async (): Promise<void> => {
    const entry = await store.read(id);
    if (entry) downloadRecord(entry.listing, entry.record);
  };
  return (
    <>
      <IconButton icon="share" label={t.share} onClick={() => share().catch(notifyError)} />
      <IconButton icon="download" label={t.download} onClick={() => save().catch(notifyError)} />
      {link && <ShareDialog link={link} onClose={() => setLink(undefined)} />}
    </>
  );
}
