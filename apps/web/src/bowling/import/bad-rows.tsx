import type { ReactNode } from "react";
import { Notice } from "../../shared/ui/notice.js";
import { useWording } from "../../shared/use-language.js";
import { useText } from "../use-text.js";
import styles from "./import.module.css";
import type { Preview } from "./preview.js";
import { wording } from "./wording.js";

/** Each bad row of a file, with its line and the cause. */
export function BadRows({ problems, problemCount }: Pick<Preview, "problems" | "problemCount">): ReactNode {
  const t = useWording(wording);
  const text = useText();
  if (problemCount === 0) return null;
  const rows = problems.map(({ sheet, line, problem }, key) => ({
    key,
    place: [sheet, t.line(line)].filter(Boolean).join(" · "),
    cause: text.problem(problem),
  }));
  return (
    <Notice tone="warning">
      <details open={problemCount <= 5} className={styles.badRows}>
        <summary>{t.badRows(problemCount)}</summary>
        <ul className="plain-list">
          {rows.map(({ key, place, cause }) => (
            <li key={key}>
              <strong>{place}</strong> {cause}
            </li>
          ))}
        </ul>
        {problemCount > rows.length && <p>{t.more(problemCount - rows.length)}</p>}
      </details>
    </Notice>
  );
}
