import { type ReactNode, useEffect } from "react";
import { announce } from "../../shared/messages.js";
import { Button } from "../../shared/ui/button.js";
import { Notice } from "../../shared/ui/notice.js";
import { useWording } from "../../shared/use-language.js";
import { Frames } from "../sheet/frames.js";
import { useText } from "../use-text.js";
import { BadRows } from "./bad-rows.js";
import styles from "./import.module.css";
import type { Preview, PreviewGame } from "./preview.js";
import { wording } from "./wording.js";

function GameRow({ game: { player, score, remarks, frames } }: { readonly game: PreviewGame }): ReactNode {
  const { terms } = useText();
  return (
    <li>
      <p className={styles.byline}>
        <strong>{player ?? terms.unnamed}</strong> <small>{useWording(remarks).join(" · ")}</small>{" "}
        <b>{score}</b>
      </p>
      {frames && <Frames frames={frames} />}
    </li>
  );
}

interface PreviewViewProps {
  readonly preview: Preview;
  readonly onImport: () => void;
}

/** What an import would bring in and leave out, and the button that goes ahead. */
export function PreviewView({ preview, onImport }: PreviewViewProps): ReactNode {
  const t = useWording(wording);
  const text = useText();
  const { games, gameCount, newCount, notes } = preview;
  const summary = [t.found(gameCount), newCount < gameCount && t.known(gameCount - newCount)]
    .filter(Boolean)
    .join(" ");
  useEffect(() => announce(summary), [summary]);
  return (
    <>
      <p>
        <strong>{summary}</strong>
      </p>
      <BadRows {...preview} />
      {notes.map((note) => (
        <Notice key={note.code}>{text.note(note)}</Notice>
      ))}
      {newCount > 0 && (
        <Button variant="primary" large icon="check" onClick={onImport}>
          {t.import(newCount)}
        </Button>
      )}
      <ol className={`plain-list ${styles.games}`}>
        {games.map((game) => (
          <GameRow key={game.id} game={game} />
        ))}
      </ol>
      {gameCount > games.length && <p className="muted">{t.more(gameCount - games.length)}</p>}
    </>
  );
}
