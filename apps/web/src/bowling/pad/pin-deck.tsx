import { type Game, keypad, PIN_ROWS, type Pin, type Roll } from "@recre/bowling";
import type { ReactNode } from "react";
import { useWording } from "../../shared/use-language.js";
import { attempt } from "../attempt.js";
import { useText } from "../use-text.js";
import pad from "./pad.module.css";
import { PadKey } from "./pad-key.js";
import styles from "./pin-deck.module.css";
import { useDraft } from "./use-draft.js";
import { wording } from "./wording.js";

interface PinDeckProps {
  readonly game: Game;
  readonly onRoll: (roll: Roll) => void;
}

/** A ball given by the pins that it left. With none chosen, the big key is a strike or a spare. */
export function PinDeck({ game, onRoll }: PinDeckProps): ReactNode {
  const t = useWording(wording);
  const { frameKinds } = useText();
  const [standing, setStanding] = useDraft<readonly Pin[]>(game, []);
  const outcome = attempt(() => game.roll({ standing }))?.balls.at(-1);
  const mark = keypad(game).find(({ count }) => count === outcome?.pins)?.mark;
  const clears = outcome?.kind === "strike" || outcome?.kind === "spare";

  const pinButton = (pin: Pin): ReactNode => {
    const isStanding = standing.includes(pin);
    const toggled = isStanding ? standing.filter((other) => other !== pin) : [...standing, pin];
    const isLegal = attempt(() => game.roll({ standing: toggled })) !== undefined;
    return (
      <button
        key={pin}
        type="button"
        className={styles.pin}
        aria-label={t.pin(pin)}
        aria-pressed={isStanding}
        aria-disabled={!isLegal}
        onClick={isLegal ? () => setStanding(toggled) : undefined}
      >
        {pin}
      </button>
    );
  };
  return (
    <div className={pad.keypad}>
      <fieldset className={styles.deck} aria-label={t.deck}>
        {PIN_ROWS.map((row) => (
          <div key={row.length}>{row.map(pinButton)}</div>
        ))}
        <p aria-hidden="true">{t.deck}</p>
      </fieldset>
      <PadKey className={pad.miss} caption={t.miss} onClick={() => onRoll(0)}>
        –
      </PadKey>
      <PadKey
        variant="primary"
        className={pad.clear}
        data-mark={mark}
        caption={clears ? frameKinds[outcome.kind] : t.enter}
        onClick={() => onRoll({ standing })}
      >
        <span className={outcome?.isSplit ? pad.circled : undefined}>{mark}</span>
      </PadKey>
    </div>
  );
}
