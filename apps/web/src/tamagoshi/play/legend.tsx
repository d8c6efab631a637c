import type { Need } from "@recre/tamagoshi";
import type { ReactNode } from "react";
import { useWording } from "../../shared/use-language.js";
import { useText } from "../use-text.js";
import styles from "./diary.module.css";
import { HistoryMark, type Mark } from "./history-mark.js";
import { wording } from "./wording.js";

/** How to read the pets' histories. */
export function Legend({ needs }: { readonly needs: readonly Need[] }): ReactNode {
  const { legend } = useWording(wording);
  const { moods } = useText();
  const complaints = { energy: moods.hungry, fun: moods.bored };
  const keys: readonly (readonly [string, Mark])[] = [
    [legend.fine, {}],
    ...needs.map((need) => [complaints[need], { complaint: need }] as const),
    [legend.received, { care: "received" }],
    [legend.refused, { care: "refused" }],
  ];
  return (
    <div className={styles.legend}>
      <strong>{legend.title}</strong>
      <ul className="plain-list">
        {keys.map(([label, mark]) => (
          <li key={label}>
            <svg viewBox="-5 -5 10 10" aria-hidden="true">
              <HistoryMark {...mark} />
            </svg>
            {label}
          </li>
        ))}
      </ul>
    </div>
  );
}
