import { type BattleEvent, FIELD_SIZE, type Square } from "@recre/army";
import type { ReactNode } from "react";
import { useText } from "../use-text.js";
import styles from "./bubbles.module.css";
import { useView } from "./geometry.js";

interface BubbleProps {
  readonly square: Square;
  readonly above: boolean;
  readonly angry?: boolean;
  readonly children: string;
}

function Bubble({ square, above, angry, children }: BubbleProps): ReactNode {
  const { spot } = useView();
  return (
    <div
      className={styles.speech}
      style={spot(square)}
      data-above={above}
      data-angry={angry}
      aria-hidden="true"
    >
      <p>{children}</p>
    </div>
  );
}

/** A taunt and its answer. The bubbles point away from each other, and may hang over the board's edge. */
export function Bubbles({ unit, target, taunt }: Extract<BattleEvent, { type: "taunted" }>): ReactNode {
  const { placeOf } = useView();
  const { jibe, retort } = useText().taunt(taunt);
  const [mocker, victim] = [placeOf(unit.square).y, placeOf(target.square).y];
  const mockerAbove = mocker === victim ? mocker >= FIELD_SIZE / 2 : mocker < victim;
  return (
    <>
      <Bubble square={unit.square} above={mockerAbove}>
        {jibe}
      </Bubble>
      <Bubble square={target.square} above={!mockerAbove} angry>
        {retort}
      </Bubble>
    </>
  );
}
