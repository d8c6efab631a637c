import type { Battle, BattleEvent, Outcome, Step } from "@recre/army";
import { paint } from "../../shared/terminal/paint.js";
import type { Voice } from "../wording/voice.js";
import { badge, paintSide } from "./badges.js";

const EMPHASIS: Partial<Record<BattleEvent["type"], (text: string) => string>> = {
  died: paint.bold,
  won: paint.bold,
  healed: paint.green,
  "round-began": paint.dim,
  "mist-spread": paint.yellow,
};

/** What an action did, as a paragraph led by the unit's badge. A taunt's words have lines of their own. */
export function narrate(voice: Voice, { before, action, events }: Step): string {
  const actor = before.unitAt(action.from);
  const lead = actor ? paintSide(actor.side, badge(before, actor)) : "";
  return `${lead} ${sentences(voice, events)}`.replace(/ *\n */g, "\n").replace(/^(\S+)\n/, "$1 ");
}

/** What an action would do. The words of a taunt are kept as a surprise. */
export function forecast(voice: Voice, battle: Battle, { action, events }: Outcome): string {
  const told: readonly BattleEvent["type"][] = [
    "moved",
    "waited",
    "attacked",
    "cast",
    "taunted",
    "round-began",
  ];
  const effects = events.filter(({ type }) => !told.includes(type));
  return `${paint.bold(`${voice.text.action(battle, action)}.`)} ${sentences(voice, effects)}`.trimEnd();
}

function sentences({ text }: Voice, events: readonly BattleEvent[]): string {
  return events
    .map((event) => {
      const sentence = text.event(event);
      if (event.type === "taunted") return `\n${sentence.split("\n").map(paint.magenta).join("\n")}\n`;
      return EMPHASIS[event.type]?.(sentence) ?? sentence;
    })
    .join(" ");
}
