import { type Game, type Roll, scoreSheet } from "@recre/bowling";
import { type ReactNode, useState } from "react";
import { Button } from "../../shared/ui/button.js";
import { Dialog } from "../../shared/ui/dialog.js";
import { useWording } from "../../shared/use-language.js";
import { useText } from "../use-text.js";
import { FrameCloseUp } from "./frame-close-up.js";
import { FrameEditor } from "./frame-editor.js";
import { wording } from "./wording.js";

interface FrameDialogProps {
  readonly name: string;
  readonly game: Game;
  readonly frame: number;
  /** Left out for a game that cannot be changed. */
  readonly onCorrect?: (rolls: readonly Roll[]) => void;
  readonly onClose: () => void;
}

function Explanation({ game, frame }: Pick<FrameDialogProps, "game" | "frame">): ReactNode {
  const t = useWording(wording);
  const text = useText();
  const points = game.explain()[frame - 1];
  const drawn = scoreSheet(game)[frame - 1];
  if (!points || !drawn) return null;
  return (
    <FrameCloseUp frame={drawn}>
      <h3>{text.frameKinds[points.kind]}</h3>
      <p>{text.explain(points, game.rules)}</p>
      <p className="muted">
        {points.pendingBalls > 0 && t.pending(points.pendingBalls)}
        {drawn.total !== null && t.runningTotal(drawn.total)}
      </p>
    </FrameCloseUp>
  );
}

/** Where a frame's points come from, and the way to correct it. */
export function FrameDialog({ name, game, frame, onCorrect, onClose }: FrameDialogProps): ReactNode {
  const t = useWording(wording);
  const [editing, setEditing] = useState(false);
  const save = (rolls: readonly Roll[]): void => {
    onCorrect?.(rolls);
    onClose();
  };
  return (
    <Dialog title={t.frameOf(name, frame)} onClose={onClose}>
      {editing ? (
        <FrameEditor game={game} frame={frame} onSave={save} />
      ) : (
        <Explanation game={game} frame={frame} />
      )}
      {onCorrect && !editing && (
        <Button icon="edit" onClick={() => setEditing(true)}>
          {t.correct}
        </Button>
      )}
    </Dialog>
  );
}
