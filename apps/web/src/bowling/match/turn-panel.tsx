import type { Match, Roll, Turn } from "@recre/bowling";
import type { ReactNode } from "react";
import { useWording } from "../../shared/use-language.js";
import { Pad } from "../pad/pad.js";
import { useText } from "../use-text.js";
import { Cheer } from "./cheer.js";
import styles from "./turn-panel.module.css";
import { useWakeLock } from "./use-wake-lock.js";
import { wording } from "./wording.js";

interface TurnPanelProps {
  readonly match: Match;
  readonly turn: Turn;
  readonly onRoll: (roll: Roll) => void;
  readonly onUndo: () => void;
}

/** Who is on the lane, and the pad that takes their ball. The screen stays awake while it shows. */
export function TurnPanel({ match, turn, onRoll, onUndo }: TurnPanelProps): ReactNode {
  const t = useWording(wording);
  const { terms, frameKinds } = useText();
  const played = match.moves.length;
  const shortcuts = [
    ["0–9", t.keys.pins],
    ["X", frameKinds.strike],
    ["/", frameKinds.spare],
    ["F", terms.foul],
    ["S", terms.split],
    ["⌫", t.keys.undo],
  ];
  useWakeLock();
  return (
    <section className={`${styles.panel} no-print`} aria-label={t.nextBall}>
      <div className={styles.lane}>
        <p className={styles.turn} data-testid="turn">
          <strong>{turn.player.name}</strong> {t.position(turn)}
        </p>
        <Cheer key={played} match={match} />
      </div>
      <Pad game={turn.player.game} onRoll={onRoll} onUndo={played > 0 ? onUndo : undefined} />
      <p className={styles.shortcuts}>
        {shortcuts.map(([key, meaning]) => (
          <span key={key}>
            <kbd>{key}</kbd> {meaning}
          </span>
        ))}
      </p>
    </section>
  );
}
