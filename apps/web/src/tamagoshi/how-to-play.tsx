import { RULES, type Variant } from "@recre/tamagoshi";
import type { ReactNode } from "react";
import { defineWording } from "../shared/language.js";
import { useWording } from "../shared/use-language.js";
import type { Look } from "./art/look.js";
import { Portrait } from "./art/portrait.js";
import type { Pose } from "./art/poses.js";
import styles from "./how-to-play.module.css";
import { useText } from "./use-text.js";

const { complaintLevel, gain } = RULES;

const wording = defineWording(
  {
    listen: "Listen.",
    levels: `Levels are hidden, and drop every turn. A pet complains at ${complaintLevel} or less.`,
    choose: "Choose.",
    care: (plays: boolean) =>
      `You have one meal${plays ? " and one game" : ""} a turn, worth ${gain.min} to ${gain.max}. A pet that has had enough refuses.`,
    remember: "Remember.",
    danger: "An empty level knocks a pet out. Who has been complaining the longest?",
    grow: "Watch them grow.",
    goal: (lifetime: number) => `Every turn lived scores. Bring them all to age ${lifetime} for 100.`,
    species: "Each pet is secretly one of these, and loses each turn:",
  },
  {
    listen: "Écoutez.",
    levels: `Les niveaux sont cachés et baissent à chaque tour. Un tamagoshi se plaint à ${complaintLevel} ou moins.`,
    choose: "Choisissez.",
    care: (plays) =>
      `Vous avez un repas${plays ? " et un jeu" : ""} par tour, pour un gain de ${gain.min} à ${gain.max}. Un tamagoshi comblé refuse.`,
    remember: "Souvenez-vous.",
    danger: "Un niveau à sec, et c'est le KO. Qui se plaint depuis le plus longtemps ?",
    grow: "Regardez-les grandir.",
    goal: (lifetime) =>
      `Chaque tour vécu compte. Menez-les tous au bout du tour ${lifetime} pour marquer 100.`,
    species: "Chacun est en secret de l'une de ces espèces, et perd à chaque tour :",
  },
);

const PUPIL: Look = { colour: "var(--sun)", shape: "egg", ornament: "bear", coat: "bib" };

/** The game in four pictures, with the species that a colony may hold. */
export function HowToPlay({ variant }: { readonly variant: Variant }): ReactNode {
  const t = useWording(wording);
  const text = useText();
  const { needs, lifetime, species } = variant;
  const steps: readonly { pose: Pose; growth: number; title: string; body: string }[] = [
    { pose: "hungry", growth: 0.3, title: t.listen, body: t.levels },
    { pose: "eating", growth: 0.4, title: t.choose, body: t.care(needs.includes("fun")) },
    { pose: "knocked-out", growth: 0.6, title: t.remember, body: t.danger },
    { pose: "survived", growth: 1, title: t.grow, body: t.goal(lifetime) },
  ];
  return (
    <>
      <ol className={`plain-list ${styles.steps}`}>
        {steps.map(({ pose, growth, title, body }) => (
          <li key={pose}>
            <Portrait look={PUPIL} pose={pose} growth={growth} />
            <p>
              <strong>{title}</strong> {body}
            </p>
          </li>
        ))}
      </ol>
      {species.length > 1 && (
        <div>
          <p>{t.species}</p>
          <ul className={styles.species}>
            {[...species.entries()].map(([place, kind]) => (
              <li key={place}>
                <strong>{text.species(kind)}</strong> (
                {needs.map((need) => `${text.needs[need]} ${kind.loss[need]}`).join(", ")})
              </li>
            ))}
          </ul>
        </div>
      )}
    </>
  );
}
