import type { Content } from "@recre/army";
import type { ReactNode } from "react";
import { useWording } from "../../shared/use-language.js";
import { DeedArt } from "../art/deeds.js";
import { Figure } from "../art/figure.js";
import { Token } from "../art/token.js";
import { LifeTag } from "../board/forecast-marks.js";
import { LegendItem, sampleUnit } from "./legend.js";
import styles from "./rules.module.css";
import { wording } from "./wording.js";

/** A turn in three pictures. */
export function FirstSteps({ content }: { readonly content: Content }): ReactNode {
  const t = useWording(wording);
  const [friend, foe] = [sampleUnit(content, "south"), sampleUnit(content, "north")];
  if (!friend || !foe) return null;
  return (
    <ol className={`plain-list ${styles.legend}`}>
      <LegendItem {...t.pick}>
        <rect x="-54" y="-54" width="108" height="108" fill="var(--sun)" stroke="none" />
        <Token unit={friend} />
      </LegendItem>
      <LegendItem {...t.aim}>
        <Token unit={foe} />
        <g transform="translate(31 -31) scale(.85)">
          <DeedArt name="attack" />
        </g>
      </LegendItem>
      <LegendItem {...t.confirm}>
        <g transform="rotate(12) scale(.9)">
          <Figure soldier={foe.soldier} side={foe.side} mood="hurt" variant={foe.id} />
        </g>
        <g transform="translate(-16 32)">
          <LifeTag amount={-friend.soldier.weapon.damage} />
        </g>
      </LegendItem>
    </ol>
  );
}
