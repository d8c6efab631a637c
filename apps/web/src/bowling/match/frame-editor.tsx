import { Game, type Roll, scoreSheet } from "@recre/bowling";
import { type ReactNode, useEffect, useMemo, useRef, useState } from "react";
import { Button } from "../../shared/ui/button.js";
import { useWording } from "../../shared/use-language.js";
import { attempt } from "../attempt.js";
import { Pad } from "../pad/pad.js";
import { FrameCloseUp } from "./frame-close-up.js";
import { wording } from "./wording.js";

interface FrameEditorProps {
  readonly game: Game;
  readonly frame: number;
  readonly onSave: (rolls: readonly Roll[]) => void;
}

/** The game as it stood just before a frame. */
function before(game: Game, frame: number): Game {
  const balls = game.frames.slice(0, frame - 1).flatMap((earlier) => earlier.balls);
  return Game.fromRolls(game.rolls.slice(0, balls.length), game.rules);
}

/** Takes a frame's balls again, on the same pad as in play. Nothing changes until they are saved. */
export function FrameEditor({ game, frame, onSave }: FrameEditorProps): ReactNode {
  const t = useWording(wording);
  const [start] = useState(() => before(game, frame));
  const [rolls, setRolls] = useState<readonly Roll[]>([]);
  const draft = useMemo(() => rolls.reduce((sofar: Game, roll) => sofar.roll(roll), start), [start, rolls]);
  const corrected = attempt(() => game.correct(frame, rolls));
  const drawn = scoreSheet(corrected ?? draft)[frame - 1];
  const nextBall = draft.next?.frame === frame ? draft.next.ball : undefined;

  // The control that had the focus goes away, on opening and after the frame's last ball.
  const save = useRef<HTMLButtonElement>(null);
  const isWhole = nextBall === undefined;
  useEffect(() => {
    if (isWhole || document.activeElement === document.body) save.current?.focus({ preventScroll: true });
  }, [isWhole]);

  return (
    <>
      {drawn && (
        <FrameCloseUp frame={drawn} nextBall={nextBall}>
          <p className="muted">{t.correctHelp}</p>
        </FrameCloseUp>
      )}
      {isWhole ? (
        <Button icon="undo" onClick={() => setRolls([])}>
          {t.restart}
        </Button>
      ) : (
        <Pad
          inDialog
          game={draft}
          onRoll={(roll) => setRolls([...rolls, roll])}
          onUndo={rolls.length > 0 ? () => setRolls(rolls.slice(0, -1)) : undefined}
        />
      )}
      <Button
        ref={save}
        variant="primary"
        icon="check"
        aria-disabled={!corrected}
        onClick={corrected && (() => onSave(rolls))}
      >
        {t.save}
      </Button>
    </>
  );
}
