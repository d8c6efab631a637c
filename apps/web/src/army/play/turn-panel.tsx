import type { Battle, Step } from "@recre/army";
import type { ReactNode } from "react";
import { defineWording, type Language } from "../../shared/language.js";
import { useLanguage } from "../../shared/use-language.js";
import { peopleName, soloSide } from "../naming.js";
import { useText } from "../use-text.js";
import styles from "./panel.module.css";
import type { Playback } from "./use-playback.js";
import { wording } from "./wording.js";

const lessons = defineWording(
  {
    aim: "Destroy the other army. First comes the march: bring each unit forward, one at a time.",
    confirm: "You always see the outcome first. Tap the same square again to confirm it.",
    fight: "Now for the fight! Pick a unit, then an enemy: it walks into reach by itself.",
    taunt: "An enemy marked “!” can be taunted: it will storm towards you.",
    inspect: "Tap an enemy, a tree or a hill to learn what it does.",
  },
  {
    aim: "Détruisez l’armée adverse. D’abord, la marche : avancez vos unités une à une.",
    confirm: "Le résultat s’affiche toujours avant. Touchez à nouveau la même case pour valider.",
    fight: "Place au combat ! Choisissez une unité, puis un ennemi : elle se met à portée toute seule.",
    taunt: "Un ennemi marqué « ! » peut être raillé : il foncera vers vous.",
    inspect: "Touchez un ennemi, un arbre ou une colline pour en savoir plus.",
  },
);

/** One thing to learn on each of a player's first turns of the march and of the fight. */
function lessonFor({ battle, steps }: Playback, language: Language): string | undefined {
  const t = lessons[language];
  const played = steps.filter(
    ({ before }) => before.turn === battle.turn && before.isMarch === battle.isMarch,
  );
  return (battle.isMarch ? [t.aim, t.confirm, t.inspect] : [t.fight, t.taunt])[played.length];
}

/** "Your turn", or "Elves to play". */
export function turnTitle({ setUp, turn }: Battle, language: Language): string {
  const t = wording[language];
  return soloSide(setUp) === turn ? t.yourTurn : t.turnOf(peopleName(setUp, turn, language));
}

/** An action in words. */
export function Recap({ step }: { readonly step: Step }): ReactNode {
  const text = useText();
  return <p className={styles.recap}>{step.events.map(text.event).join(" ")}</p>;
}

/** While no unit is in hand: whose turn it is, what to do, and what has just happened. */
export function TurnPanel({
  playback,
  thinking,
}: {
  readonly playback: Playback;
  readonly thinking: boolean;
}): ReactNode {
  const language = useLanguage();
  const t = wording[language];
  const text = useText();
  const { battle, beat, steps } = playback;
  const last = steps.at(-1);
  const inviting = !beat && battle.setUp.armies[battle.turn].player === "human";
  const lesson = inviting ? lessonFor(playback, language) : undefined;
  return (
    <div className={styles.turn}>
      <h2>{turnTitle(battle, language)}</h2>
      {inviting && <p>{t.pickUnit}</p>}
      {thinking && !beat && <p className={styles.thinking}>{t.thinking}…</p>}
      {beat && (
        <p className={styles.recap}>{beat.event.type === "taunted" ? t.tapToSkip : text.event(beat.event)}</p>
      )}
      {lesson ? <p className={styles.lesson}>{lesson}</p> : !beat && last && <Recap step={last} />}
    </div>
  );
}
