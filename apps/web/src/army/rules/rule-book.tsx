import { type Content, Roster } from "@recre/army";
import type { ReactNode } from "react";
import { useWording } from "../../shared/use-language.js";
import { Figure } from "../art/figure.js";
import { TerrainArt } from "../art/terrain.js";
import { Token } from "../art/token.js";
import { WeaponArt } from "../art/weapons.js";
import { MistWarning, ThreatMark } from "../board/hazards.js";
import { useText } from "../use-text.js";
import { FirstSteps } from "./first-steps.js";
import { LegendItem, sampleUnit } from "./legend.js";
import styles from "./rules.module.css";
import { wording } from "./wording.js";

const GROUNDS = ["forest", "hill", "rock", "mist"] as const;

interface Props {
  readonly content: Content;
}

function BoardLegend({ content }: Props): ReactNode {
  const t = useWording(wording);
  const text = useText();
  const [friend, foe] = [sampleUnit(content, "south"), sampleUnit(content, "north")];
  if (!friend || !foe) return null;
  return (
    <ul className={`plain-list ${styles.legend}`}>
      <LegendItem {...t.sides}>
        <Token unit={foe} />
      </LegendItem>
      <LegendItem {...t.acted}>
        <Token unit={{ ...friend, acted: true }} />
      </LegendItem>
      <LegendItem {...t.upset}>
        <Token unit={{ ...friend, fuming: true, rooted: true }} />
      </LegendItem>
      {content.skills.map((skill) => (
        <LegendItem key={skill.id} title={text.name(skill)} text={text.describeSkill(skill, content)}>
          <Figure soldier={{ ...friend.soldier, skill }} side="south" />
        </LegendItem>
      ))}
      {GROUNDS.map((ground) => (
        <LegendItem key={ground} title={text.terrain[ground]} text={text.describeTerrain(ground, content)}>
          <TerrainArt terrain={ground} />
        </LegendItem>
      ))}
      <LegendItem {...t.nextMist}>
        <MistWarning />
      </LegendItem>
      <LegendItem {...t.threat}>
        <ThreatMark count={2} />
      </LegendItem>
    </ul>
  );
}

function Peoples({ content }: Props): ReactNode {
  const text = useText();
  return content.peoples.map((people) => (
    <section key={people.id} className={styles.section}>
      <h3>{text.people(people)}</h3>
      <p>{text.describePeople(people)}</p>
      <ul className={`plain-list ${styles.legend}`}>
        {Roster.empty(content, people.id).weapons.map((weapon) => (
          <LegendItem key={weapon.id} title={text.name(weapon)} text={text.describeWeapon(weapon)}>
            <WeaponArt weapon={weapon} />
          </LegendItem>
        ))}
      </ul>
    </section>
  ));
}

/** How to play, the rules with this content's numbers, and what every picture means. */
export function RuleBook({ content }: Props): ReactNode {
  const t = useWording(wording);
  const sections = useText().rules(content);
  return (
    <>
      <FirstSteps content={content} />
      {sections.map(({ title, text }) => (
        <section key={title} className={styles.section}>
          <h3>{title}</h3>
          <p>{text}</p>
        </section>
      ))}
      <section className={styles.section}>
        <h3>{t.board}</h3>
        <BoardLegend content={content} />
      </section>
      <Peoples content={content} />
      <section className={styles.section}>
        <h3>{t.keyboard}</h3>
        <ul className={`plain-list ${styles.keys}`}>
          {t.keys.map(([key, meaning]) => (
            <li key={key}>
              <kbd>{key}</kbd> {meaning}
            </li>
          ))}
        </ul>
      </section>
    </>
  );
}
