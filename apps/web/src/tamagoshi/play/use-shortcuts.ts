import { type Knowledge, NOBODY } from "@recre/tamagoshi";
import { useKeys } from "../../shared/use-keys.js";
import type { Answers } from "./use-answers.js";
import type { Hint } from "./use-hint.js";

/** Pets past this number have no key of their own, and are reached with Tab. */
export const LAST_PET_KEY = 9;

/** A pet's number chooses it, 0 or - nobody; H asks the coach, and Backspace changes the meal. */
export function useShortcuts({ pets, living, pending }: Knowledge, answers: Answers, hint: Hint): void {
  const actionFor = (key: string): (() => void) | undefined => {
    if (key === "0" || key === NOBODY) return () => answers.choose(null);
    if (key === "h") return hint.toggle;
    if (key === "backspace" && pending.length > 0) return answers.takeBack;
    const pet = pets.find(({ index }) => String(index + 1) === key);
    return pet && (() => answers.choose(pet.index));
  };
  useKeys((key) => {
    const action = living.length > 0 ? actionFor(key) : undefined;
    action?.();
    return action !== undefined;
  });
}
