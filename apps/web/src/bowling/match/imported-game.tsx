import { scoreSheet } from "@recre/bowling";
import type { ScoredGame } from "@recre/bowling/stats";
import { type ReactNode, useState } from "react";
import { Card } from "../../shared/ui/page.js";
import { useLanguage, useWording } from "../../shared/use-language.js";
import { describeGame } from "../describe.js";
import { Frames } from "../sheet/frames.js";
import { useText } from "../use-text.js";
import { FrameDialog } from "./frame-dialog.js";
import styles from "./result.module.css";
import { wording } from "./wording.js";

/** A game that came from a score file: its frames can be explained, but not played on. */
export function ImportedGame({ scored }: { readonly scored: ScoredGame }): ReactNode {
  const t = useWording(wording);
  const { terms } = useText();
  const [picked, setPicked] = useState<number>();
  const { game, score } = scored;
  const name = scored.player ?? terms.unnamed;
  return (
    <Card title={name} actions={<strong className={styles.score}>{score}</strong>}>
      <p className="muted">{[t.imported, ...describeGame(scored, useLanguage())].join(" · ")}</p>
      {game && <Frames frames={scoreSheet(game)} roomy onPick={setPicked} />}
      {game && picked && (
        <FrameDialog name={name} game={game} frame={picked} onClose={() => setPicked(undefined)} />
      )}
    </Card>
  );
}
