import type { Battle, Outcome } from "@recre/army";
import { type ReactNode, useEffect } from "react";
import { announce } from "../../shared/messages.js";
import { Button } from "../../shared/ui/button.js";
import { useLanguage } from "../../shared/use-language.js";
import { useText } from "../use-text.js";
import { DeedPicker } from "./deed-picker.js";
import { outlook } from "./outlook.js";
import styles from "./panel.module.css";
import { aimsOf, isBare, type Plan } from "./plan.js";
import { UnitCard, UnitDetails } from "./unit-card.js";
import type { Orders } from "./use-orders.js";
import { wording } from "./wording.js";

interface PlanPanelProps {
  readonly battle: Battle;
  readonly plan: Plan;
  readonly preview: Outcome;
  readonly orders: Orders;
}

/** The unit in hand, what it can do, exactly what would come of it, and the go-ahead. */
export function PlanPanel({ battle, plan, preview, orders }: PlanPanelProps): ReactNode {
  const language = useLanguage();
  const t = wording[language];
  const unit = battle.unitAt(plan.action.from);
  const hinted = orders.hint.status === "done";
  const sentence = useText().action(battle, plan.action);
  const advice = aimsOf(battle, plan).length > 0 ? t.pickTarget : t.pickSquare;
  const choosing = isBare(plan) && !hinted;
  const lines = outlook(battle, preview, language);
  const spoken = choosing ? `${unit?.soldier.name}. ${advice}` : `${sentence}. ${lines.join(" ")}`;
  useEffect(() => announce(spoken), [spoken]);
  if (!unit) return null;
  return (
    <>
      <div className={choosing ? undefined : styles.roomy}>
        <UnitCard unit={unit} />
      </div>
      <DeedPicker battle={battle} unit={unit} action={plan.action} onChoose={orders.chooseDeed} />
      <div className={styles.outlook}>
        <div>
          {choosing ? (
            <>
              <div className={`muted ${styles.details}`}>
                <UnitDetails unit={unit} content={battle.content} />
              </div>
              <b>{advice}</b>
            </>
          ) : (
            <>
              <p>
                {hinted && <mark>{t.hinted}</mark>} <b>{sentence}</b>
              </p>
              {lines.map((line) => (
                <span key={line}>{line} </span>
              ))}
            </>
          )}
        </div>
        <Button variant={choosing ? "secondary" : "primary"} aria-keyshortcuts="c" onClick={orders.confirm}>
          {choosing ? t.stay : t.confirm}
        </Button>
      </div>
    </>
  );
}
