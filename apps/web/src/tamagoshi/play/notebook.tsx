import type { Knowledge } from "@recre/tamagoshi";
import type { ReactNode } from "react";
import { Dialog } from "../../shared/ui/dialog.js";
import { useWording } from "../../shared/use-language.js";
import { HowToPlay } from "../how-to-play.js";
import { useText } from "../use-text.js";
import { Legend } from "./legend.js";
import styles from "./notebook.module.css";
import { wording } from "./wording.js";

interface NotebookProps {
  readonly knowledge: Knowledge;
  readonly onClose: () => void;
}

/** Each pet's whole history in words, and the rules of this colony. */
export function Notebook({ knowledge, onClose }: NotebookProps): ReactNode {
  const t = useWording(wording);
  const text = useText();
  return (
    <Dialog title={t.notebook} onClose={onClose}>
      <Legend needs={knowledge.needs} />
      <div>
        {knowledge.pets.map(({ index, name, fate, age, mood, history }) => (
          <details key={index} className={styles.pet}>
            <summary>
              <strong>
                <bdi>{name}</bdi>
              </strong>{" "}
              · {fate === "living" ? text.moods[mood] : t.fates[fate](age)}
            </summary>
            {history.length === 0 && <p className="muted">{t.emptyDiary}</p>}
            {[...history.entries()].map(([turn, entry]) => (
              <p key={turn}>
                <span className="muted">{t.turn(turn + 1)} ·</span> {text.history(entry)}
              </p>
            ))}
          </details>
        ))}
      </div>
      <h3>{t.how}</h3>
      <HowToPlay variant={knowledge} />
    </Dialog>
  );
}
