import { standardContent } from "@recre/army";
import type { ReactNode } from "react";
import { definePreference, usePreference } from "../../shared/preferences.js";
import { Segmented } from "../../shared/ui/segmented.js";
import { useWording } from "../../shared/use-language.js";
import { OFFERED_LEVELS } from "../new-battle.js";
import { useText } from "../use-text.js";
import { wording } from "./wording.js";

const OPPONENTS = [...OFFERED_LEVELS, "human" as const];

/** The id of the people that the player last chose. */
export const peoplePreference = definePreference(
  "army.people",
  (stored) => standardContent.peoples.find(({ id }) => id === stored)?.id ?? "dwarves",
);

/** Who the player last chose to face. */
export const opponentPreference = definePreference(
  "army.opponent",
  (stored) => OPPONENTS.find((opponent) => opponent === stored) ?? "easy",
);

/** Who fights whom. The choices are kept for the next battle. */
export function MatchUp(): ReactNode {
  const t = useWording(wording);
  const text = useText();
  const [people, setPeople] = usePreference(peoplePreference);
  const [opponent, setOpponent] = usePreference(opponentPreference);
  return (
    <>
      <Segmented
        label={t.people}
        value={people}
        onChange={setPeople}
        options={standardContent.peoples.map((each) => ({
          value: each.id,
          label: text.people(each),
          hint: text.describePeople(each),
        }))}
      />
      <Segmented
        label={t.opponent}
        value={opponent}
        onChange={setOpponent}
        options={OPPONENTS.map((value) => ({
          value,
          label: value === "human" ? t.twoPlayers : text.player[value],
          hint: t.opponents[value],
        }))}
      />
    </>
  );
}
