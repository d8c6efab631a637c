import { type Roster, type Side, standardContent } from "@recre/army";
import type { ReactNode } from "react";
import { Icon } from "../../shared/ui/icon.js";
import { useWording } from "../../shared/use-language.js";
import { Portrait } from "../art/figure.js";
import { useText } from "../use-text.js";
import styles from "./recruit.module.css";
import { wording } from "./wording.js";

/** An army being recruited, and how to change it. */
export interface RosterProps {
  readonly roster: Roster;
  readonly side: Side;
  readonly onChange: (roster: Roster) => void;
}

const COINS = Array.from({ length: standardContent.budget }, (_, index) => index);

/** The recruits so far, each dismissed by a tap, and the points left. */
export function LineUp({ roster, side, onChange }: RosterProps): ReactNode {
  const t = useWording(wording);
  const text = useText();
  const soldiers = roster.recruits.map((recruit, place) => ({
    place,
    people: roster.people,
    ...roster.equipmentOf(recruit),
  }));
  return (
    <div className={styles.camp}>
      <div className={styles.lineUp}>
        {soldiers.length === 0 && <p>{t.nobody}</p>}
        {soldiers.map(({ place, ...soldier }) => {
          const label = t.dismiss(`${text.title(soldier)}, ${text.name(soldier.weapon)}`);
          return (
            <button
              key={place}
              type="button"
              aria-label={label}
              title={label}
              onClick={() => onChange(roster.remove(place))}
            >
              <Portrait soldier={soldier} side={side} variant={place} />
              <span>
                <Icon name="close" />
              </span>
            </button>
          );
        })}
      </div>
      <div className={styles.purse}>
        <output>{roster.isComplete ? t.complete : t.pointsLeft(roster.pointsLeft, COINS.length)}</output>
        <span>
          {COINS.map((coin) => (
            <i key={coin} data-spent={coin >= roster.pointsLeft} />
          ))}
        </span>
      </div>
    </div>
  );
}
