import { type Battle, type Content, type Square, squareName, type Unit } from "@recre/army";
import type { ReactNode } from "react";
import { useWording } from "../../shared/use-language.js";
import { Portrait } from "../art/figure.js";
import { useText } from "../use-text.js";
import styles from "./panel.module.css";
import { wording } from "./wording.js";

/** Who a unit is and what it carries. */
export function UnitCard({ unit }: { readonly unit: Unit }): ReactNode {
  const t = useWording(wording);
  const text = useText();
  const { soldier } = unit;
  return (
    <div className={styles.unit}>
      <Portrait soldier={soldier} side={unit.side} variant={unit.id} mood={unit.fuming ? "angry" : "keen"} />
      <div>
        <p>
          <strong>{soldier.name}</strong> {text.title(soldier)} · {unit.life}/{soldier.maxLife} {t.life}
        </p>
        <p className="muted">
          {text.name(soldier.weapon)} · {text.describeWeapon(soldier.weapon)}
        </p>
      </div>
    </div>
  );
}

/** A unit's temper, conditions and skill. */
export function UnitDetails({
  unit,
  content,
}: {
  readonly unit: Unit;
  readonly content: Content;
}): ReactNode {
  const text = useText();
  const { soldier } = unit;
  return (
    <>
      <p>
        <b>{text.name(soldier.skill)}</b> · {text.describeSkill(soldier.skill, content)}
      </p>
      <p>{[text.measure(soldier), ...text.status(unit)].join(" · ")}</p>
    </>
  );
}

/** Everything about a square that the player is looking at: its unit, its ground and its mist. */
export function SquareCard({
  battle,
  square,
}: {
  readonly battle: Battle;
  readonly square: Square;
}): ReactNode {
  const text = useText();
  const { content, field } = battle;
  const unit = battle.unitAt(square);
  const grounds = [field.terrainAt(square), ...(battle.isMisty(square) ? (["mist"] as const) : [])];
  return (
    <div className={styles.inspection}>
      {unit ? (
        <>
          <UnitCard unit={unit} />
          <UnitDetails unit={unit} content={content} />
        </>
      ) : (
        <strong>{squareName(square)}</strong>
      )}
      {grounds
        .filter((ground) => !unit || ground !== "open")
        .map((ground) => (
          <p key={ground}>
            <b>{text.terrain[ground]}</b> · {text.describeTerrain(ground, content)}
          </p>
        ))}
    </div>
  );
}
