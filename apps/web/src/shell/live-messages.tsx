import { type ReactNode, useEffect, useSyncExternalStore } from "react";
import { announcements, toast } from "../shared/messages.js";
import { IconButton } from "../shared/ui/button.js";
import { Notice } from "../shared/ui/notice.js";
import { useLanguage } from "../shared/use-language.js";
import styles from "./live-messages.module.css";
import { wording } from "./wording.js";

const SUCCESS_MILLISECONDS = 6000;

/** The toast, and the live region that screen readers follow. */
export function LiveMessages(): ReactNode {
  const language = useLanguage();
  const shown = useSyncExternalStore(toast.subscribe, toast.get);
  const said = useSyncExternalStore(announcements.subscribe, announcements.get);
  useEffect(() => {
    const timer =
      shown?.tone === "success" ? setTimeout(() => toast.set(undefined), SUCCESS_MILLISECONDS) : undefined;
    return () => clearTimeout(timer);
  }, [shown]);
  return (
    <>
      <div className={`${styles.toast} no-print`} aria-live="polite">
        {shown && (
          <Notice tone={shown.tone}>
            <div className={styles.content}>
              <p>
                {shown.text[language]}{" "}
                {shown.link && <a href={shown.link.href}>{shown.link.label[language]}</a>}
              </p>
              <IconButton icon="close" label={wording[language].close} onClick={() => toast.set(undefined)} />
            </div>
          </Notice>
        )}
      </div>
      <div className="visually-hidden" aria-live="polite" data-testid="announcer">
        {said.map(({ key, text }) => (
          <p key={key}>{text}</p>
        ))}
      </div>
    </>
  );
}
