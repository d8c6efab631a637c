import type { SavedMatch } from "@recre/bowling/record";
import { type ReactNode, useEffect, useRef } from "react";
import { startGame } from "../../shared/storage/store.js";
import { Button } from "../../shared/ui/button.js";
import { Card } from "../../shared/ui/page.js";
import { useKeys } from "../../shared/use-keys.js";
import { useWording } from "../../shared/use-language.js";
import { format } from "../format.js";
import { useText } from "../use-text.js";
import { Celebration } from "./celebration.js";
import styles from "./result.module.css";
import { rematchOf } from "./series.js";
import { SeriesTable } from "./series-table.js";
import { wording } from "./wording.js";

interface ResultProps {
  readonly saved: SavedMatch;
  readonly onUndo: () => void;
}

/** The end of a match: who won, the offer of another, and the totals. */
export function Result({ saved, onUndo }: ResultProps): ReactNode {
  const t = useWording(wording);
  const text = useText();
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    heading.current?.focus({ preventScroll: true });
  }, []);
  useKeys((key) => {
    if (key === "backspace") onUndo();
    return key === "backspace";
  });
  return (
    <div className="stack">
      <Card className={styles.result}>
        <Celebration />
        <div>
          <p className="hand no-print">{t.wellPlayed}</p>
          <h2 ref={heading} tabIndex={-1}>
            {text.result(saved.match)}
          </h2>
        </div>
        <div className={`${styles.actions} no-print`}>
          <Button icon="undo" onClick={onUndo}>
            {t.undo}
          </Button>
          <Button variant="primary" onClick={() => startGame(format, rematchOf(saved))}>
            {t.rematch}
          </Button>
        </div>
      </Card>
      <SeriesTable saved={saved} />
    </div>
  );
}
