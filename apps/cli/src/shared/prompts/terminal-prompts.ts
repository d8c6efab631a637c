import { type CommonOptions, isCancel, select, text } from "@clack/prompts";
import type { Context } from "../context.js";
import { withoutPaint } from "../terminal/paint.js";
import { fitScreen, SCREEN_WIDTH } from "../terminal/wrap.js";
import type { Choice, Question } from "./question.js";

/** The screen, less the margin that a prompt draws. */
const PROMPT_WIDTH = SCREEN_WIDTH - 3;
const END_OF_INPUT = "\x04";

export async function pick<T>(
  context: Context,
  message: string,
  choices: readonly Choice<T>[],
  initial: T | undefined,
): Promise<T | undefined> {
  const index = await prompt(context, (common) =>
    select({
      ...common,
      message: withoutPaint(message),
      options: choices.map(({ label, hint }, value) => ({ value, label: withoutPaint(label), hint })),
      initialValue: initial === undefined ? 0 : choices.findIndex(({ value }) => value === initial),
      // They are in English only.
      showInstructions: false,
    }),
  );
  return typeof index === "number" ? choices[index]?.value : undefined;
}

export async function type<T>(context: Context, question: Question<T>): Promise<string | undefined> {
  const answer = await prompt(context, (common) =>
    text({
      ...common,
      message: inMargin(withoutPaint(question.message)),
      placeholder: question.placeholder ?? question.suggestion,
      defaultValue: question.suggestion,
    }),
  );
  return isCancel(answer) ? undefined : answer;
}

function inMargin(message: string): string {
  return fitScreen(message, PROMPT_WIDTH).replaceAll("\n", "\n   ");
}

/** Runs a prompt, and cancels it at the end of input, which it would otherwise never notice. */
async function prompt<T>(context: Context, open: (common: CommonOptions) => Promise<T>): Promise<T> {
  const { stdin, stderr } = context.host;
  const leaving = new AbortController();
  const leave = (): void => leaving.abort();
  const onKey = (key: string | undefined): void => {
    if (key === END_OF_INPUT) leave();
  };
  stdin.on("keypress", onKey).once("end", leave);
  try {
    return await open({ input: stdin, output: stderr, signal: leaving.signal });
  } finally {
    stdin.off("keypress", onKey).off("end", leave);
  }
}
