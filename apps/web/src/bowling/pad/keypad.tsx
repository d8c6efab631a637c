import { type Game, keypad, type Roll } from "@recre/bowling";
import type { ReactNode } from "react";
import { useWording } from "../../shared/use-language.js";
import { useText } from "../use-text.js";
import { offeredRolls } from "./offers.js";
import styles from "./pad.module.css";
import { PadKey } from "./pad-key.js";
import { wording } from "./wording.js";

const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9];

interface KeypadProps {
  readonly game: Game;
  /** The count about to be tapped left a split. */
  readonly asSplit: boolean;
  readonly onRoll: (roll: Roll) => void;
}

/** One tap a ball. Keys never move, so that a thumb learns them: those that are illegal are only turned off. */
export function Keypad({ game, asSplit, onRoll }: KeypadProps): ReactNode {
  const t = useWording(wording);
  const { frameKinds } = useText();
  const offered = offeredRolls(game, asSplit);
  const clearing = keypad(game).at(-1);
  const press = (count: number): (() => void) | undefined => {
    const roll = offered.get(count);
    return roll === undefined ? undefined : () => onRoll(roll);
  };
  return (
    <fieldset className={styles.keypad} aria-label={t.keypad}>
      {DIGITS.map((count) => (
        <PadKey key={count} onClick={press(count)}>
          <span className={asSplit && offered.has(count) ? styles.circled : undefined}>{count}</span>
        </PadKey>
      ))}
      <PadKey className={styles.miss} caption={t.miss} onClick={press(0)}>
        –
      </PadKey>
      {clearing && (
        <PadKey
          variant="primary"
          className={styles.clear}
          data-mark={clearing.mark}
          caption={game.next?.rack.isFresh ? frameKinds.strike : frameKinds.spare}
          onClick={press(clearing.count)}
        >
          {clearing.mark}
        </PadKey>
      )}
    </fieldset>
  );
}
