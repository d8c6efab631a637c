import type { Battle, Entry, Terrain } from "@recre/army";
import type { RuleSection } from "@recre/army/text";
import { paint } from "../../shared/terminal/paint.js";
import { fitTo } from "../../shared/terminal/table.js";
import type { Voice } from "../wording/voice.js";
import { badge, paintSide, skillCode, skillKey, weaponCode } from "./badges.js";
import { SIGNS } from "./cell.js";

/** The aim, the rounds and a unit's turn: enough to start. */
const FIRST_TOPICS = 3;
const EXAMPLE_WIDTH = 16;

export function topic({ words }: Voice, { title, text }: RuleSection): string {
  return words.labelled(paint.bold(title), text);
}

/** The rules in a few lines. */
export function briefing(voice: Voice, { content }: Battle): string[] {
  return voice.text
    .rules(content)
    .slice(0, FIRST_TOPICS)
    .map((section) => topic(voice, section));
}

/** A terrain's name, and what it does. */
export function terrainEffect({ text, words }: Voice, { content }: Battle, kind: Terrain | "mist"): string {
  const effect = text.describeTerrain(kind, content);
  return words.labelled(text.terrain[kind], effect.charAt(0).toLowerCase() + effect.slice(1));
}

/** How to read the board. */
export function legend(voice: Voice, battle: Battle): string[] {
  const { words } = voice;
  const { units } = battle;
  const unit = units.find(({ soldier }) => skillCode(voice, battle, soldier.skill) !== "") ?? units[0];
  const sample = unit
    ? [
        badge(battle, unit) + weaponCode(voice, battle, unit.soldier.weapon),
        `${skillCode(voice, battle, unit.soldier.skill)}${unit.life}`,
      ].map((line) => paintSide(unit.side, fitTo(line, 4)))
    : [];
  const marks = [
    `${SIGNS.destination} ${words.destinationKey}`,
    `${SIGNS.vantage} ${words.vantageKey}`,
    `${SIGNS.threat} ${words.threatKey}`,
    `${SIGNS.nextMist} ${words.nextMist.toLowerCase()}`,
  ];
  return [
    paint.bold(words.boardTitle),
    ...words.unitKey.map((meaning, line) => ` ${sample[line]}  ${meaning}`),
    `       ${skillKey(voice, battle)}`,
    ...(["forest", "hill", "rock", "mist"] as const).map(
      (kind) => ` ${SIGNS[kind].repeat(4)}  ${terrainEffect(voice, battle, kind)}`,
    ),
    ` ${marks.join(" · ")}`,
  ];
}

/** All the rules, the pieces in play, and the legend. */
export function manual(voice: Voice, battle: Battle): string[] {
  const { text } = voice;
  const { content, setUp } = battle;
  const peoples = content.peoples.filter(({ id }) =>
    Object.values(setUp.armies).some(({ people }) => people.id === id),
  );
  const entry = (piece: Entry, code: string, description: string): string =>
    `  ${fitTo(code, 2)} ${topic(voice, { title: text.name(piece), text: description })}`;
  return [
    ...text.rules(content).map((section) => topic(voice, section)),
    "",
    ...peoples.flatMap((people) => [
      topic(voice, { title: text.people(people), text: text.describePeople(people) }),
      ...content.weapons
        .filter((weapon) => weapon.people === people.id)
        .map((weapon) => entry(weapon, weaponCode(voice, battle, weapon), text.describeWeapon(weapon))),
    ]),
    "",
    ...content.skills.map((skill) =>
      entry(skill, skillCode(voice, battle, skill), text.describeSkill(skill, content)),
    ),
    "",
    legend(voice, battle).join("\n"),
  ];
}

/** The keys of the full screen. */
export function keysHelp(voice: Voice): string[] {
  const { keysTitle, keys } = voice.words;
  return [paint.bold(keysTitle), ...keys.map(exampleLine), "", ...notationHelp(voice)];
}

function notationHelp({ text, words }: Voice): string[] {
  return [paint.bold(words.notationTitle), ...text.notation.map(exampleLine)];
}

/** Every answer of a battle played line by line. */
export function answersHelp(voice: Voice): string[] {
  return [...notationHelp(voice), ...voice.words.answers.map(exampleLine), voice.words.otherAnswers];
}

function exampleLine({ example, meaning }: { example: string; meaning: string }): string {
  return `  ${example.padEnd(EXAMPLE_WIDTH)}${meaning}`;
}
