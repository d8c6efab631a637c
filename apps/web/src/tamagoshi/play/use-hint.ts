import type { Choice, Knowledge } from "@recre/tamagoshi";
import type { Advice } from "@recre/tamagoshi/coach";
import { useEffect, useState } from "react";
import { explain } from "../../shared/errors.js";
import { announce } from "../../shared/messages.js";
import { useLanguage } from "../../shared/use-language.js";
import { defineTask } from "../../shared/worker/task.js";
import { useTask } from "../../shared/worker/use-task.js";
import { useText } from "../use-text.js";

const coach = defineTask<Knowledge, Advice>(
  () => new Worker(new URL("./hint.worker.ts", import.meta.url), { type: "module" }),
);

/** The coach's part in the current question. */
export interface Hint {
  readonly wanted: boolean;
  readonly toggle: () => void;
  /** The advice and its reason, or why there is none; missing while the coach thinks. */
  readonly sentence?: string;
  readonly choice?: Choice;
}

/** The coach, who once asked stays for the rest of the turn. */
export function useHint(knowledge: Knowledge): Hint {
  const language = useLanguage();
  const text = useText();
  const [askedOn, setAskedOn] = useState<number>();
  const wanted = askedOn === knowledge.turn;
  const task = useTask(coach, wanted ? knowledge : undefined);
  const reason = task.status === "done" ? task.output.reasons[0] : undefined;
  const names = knowledge.pets.map(({ name }) => name);
  const sentence =
    task.status === "failed" ? explain(task.error)[language] : reason && text.reason(reason, names);
  useEffect(() => {
    if (sentence) announce(sentence);
  }, [sentence]);
  return {
    wanted,
    toggle: () => setAskedOn(wanted ? undefined : knowledge.turn),
    sentence,
    choice: reason?.pet,
  };
}
