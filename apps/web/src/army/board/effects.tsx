import type { BattleEvent, Square } from "@recre/army";
import type { ReactNode } from "react";
import { DeedArt, Skull } from "../art/deeds.js";
import { FIGURE_BOX } from "../art/figure.js";
import { Stick, WeaponArt } from "../art/weapons.js";
import { useText } from "../use-text.js";
import styles from "./effects.module.css";
import { LifeTag } from "./forecast-marks.js";
import { useView } from "./geometry.js";
import { isMelee } from "./pieces.js";

interface SpriteProps {
  readonly motion: "shoot" | "spin" | "glide" | "burst" | "rise";
  readonly square: Square;
  readonly target?: Square;
  readonly children: ReactNode;
}

function Sprite({ motion, square, target, children }: SpriteProps): ReactNode {
  const { spot } = useView();
  return (
    <div className={styles.sprite} data-motion={motion} style={spot(square, target)}>
      <svg viewBox={FIGURE_BOX} className="art" aria-hidden="true">
        {children}
      </svg>
    </div>
  );
}

function Missile({ unit, target }: Extract<BattleEvent, { type: "attacked" }>): ReactNode {
  const { weapon } = unit.soldier;
  const shot = weapon.id.endsWith("bow");
  return (
    <Sprite motion={shot ? "shoot" : "spin"} square={unit.square} target={target.square}>
      {shot ? (
        <>
          <Stick d="M-34 0h56" />
          <path d="m20-10 20 10-20 10zM-42-9h14l7 9-7 9h-14l6-9z" fill="var(--white)" />
        </>
      ) : (
        <WeaponArt weapon={weapon} />
      )}
    </Sprite>
  );
}

const BURST = "M0-48 11-22l25-14-9 26 22 12-26 8 11 28-25-14L0 49l-10-25-25 13 10-27-24-9 24-11-10-26 24 14z";

/** What flies, bursts or is proclaimed while an event is acted out. */
export function Effect({ event }: { readonly event: BattleEvent }): ReactNode {
  const text = useText();
  switch (event.type) {
    case "attacked":
      return !isMelee(event) && <Missile {...event} />;
    case "cast":
      return (
        <Sprite motion="glide" square={event.unit.square} target={event.target.square}>
          <g transform="scale(1.7)">
            <DeedArt name={event.spell.id} />
          </g>
        </Sprite>
      );
    case "damaged":
    case "healed":
      return (
        <>
          <Sprite motion="burst" square={event.unit.square}>
            <path d={BURST} fill={event.type === "healed" ? "var(--mint)" : "var(--sun)"} />
          </Sprite>
          <Sprite motion="rise" square={event.unit.square}>
            <LifeTag amount={event.type === "healed" ? event.amount : -event.amount} />
          </Sprite>
        </>
      );
    case "died":
      return (
        <Sprite motion="rise" square={event.unit.square}>
          <Skull />
        </Sprite>
      );
    case "round-began":
    case "mist-spread":
      return (
        <p className={styles.banner} aria-hidden="true">
          {text.event(event)}
        </p>
      );
    default:
      return null;
  }
}
