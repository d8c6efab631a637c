import type { Battle, Outcome } from "@recre/army";
import { textIn } from "@recre/army/text";
import type { Language } from "../../shared/language.js";
import { forecast } from "./forecast.js";
import { wording } from "./wording.js";

/** Events that are neither a change of life nor already told by the action's own sentence. */
const SIDE_EFFECTS = ["pushed", "stormed", "rooted", "fuming", "won"];

/** An action's exact outcome in a few short lines, then the danger in which it leaves the unit. */
export function outlook(before: Battle, { action, events, battle }: Outcome, language: Language): string[] {
  const t = wording[language];
  const text = textIn(language);
  const lives = forecast(before, events).map(({ unit, life, parts }) => {
    const causes = parts.length > 0 ? ` (${text.damage(parts)})` : "";
    return `${unit.soldier.name} ${unit.life} → ${life} ${t.life}${life === 0 ? `, ${t.falls}` : ""}${causes}.`;
  });
  const effects = events.filter(({ type }) => SIDE_EFFECTS.includes(type)).map(text.event);
  if (battle.winner !== null || battle.isMarch || battle.unitAt(action.to)?.side !== before.turn) {
    return [...lives, ...effects];
  }
  const threat = battle.threats(before.turn).find(({ square }) => square === action.to);
  return [...lives, ...effects, threat ? t.exposed(threat.by.length) : t.safe];
}
