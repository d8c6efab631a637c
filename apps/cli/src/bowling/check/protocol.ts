import type { Case } from "@recre/bowling/checker";

/*
 * How `recre` and a harness talk: through two files in the harness's working folder, which nothing
 * that a solution prints can reach. Harness.java follows the same protocol.
 *
 * The plan has a line for each case, and on it a word for each call: `game:method` or `game:method:pins`.
 * The harness is never told what to expect. It appends a line to the answers as each thing happens:
 * `loaded` or why not, then one for each call, then `done`. A line is a kind, a space and a text.
 */
export const PLAN_FILE = "recre-plan.txt";
export const ANSWERS_FILE = "recre-answers.txt";

export type LoadFailure = "no-export" | "dependency" | "syntax" | "load" | "constructor";
export type AnswerKind =
  LoadFailure | "loaded" | "value" | "other" | "throws" | "missing" | "memory" | "done";

export interface Answer {
  readonly kind: string;
  readonly text: string;
}

export interface PlannedCall {
  readonly game: string;
  readonly method: string;
  readonly args: readonly number[];
}

const MAX_TEXT_LENGTH = 300;

export function formatCalls({ calls }: Case): string[] {
  return calls.map(({ game, method, args }) => [game, method, ...args].join(":"));
}

export function formatPlan(cases: readonly Case[]): string {
  return cases.map((each) => formatCalls(each).join(" ")).join("\n");
}

export function parsePlan(plan: string): PlannedCall[][] {
  return plan.split("\n").map((line) =>
    line.split(" ").map((word) => {
      const [game = "", method = "", ...args] = word.split(":");
      return { game, method, args: args.map(Number) };
    }),
  );
}

export function formatAnswer(kind: AnswerKind, text = ""): string {
  return `${kind} ${text.slice(0, MAX_TEXT_LENGTH).replace(/[\r\n]+/g, " ")}\n`;
}

/** Leaves out a last line that is not whole yet. */
export function parseAnswers(answers: string): Answer[] {
  return answers
    .split("\n")
    .slice(0, -1)
    .map((line) => {
      const [kind = "", ...words] = line.split(" ");
      return { kind, text: words.join(" ") };
    });
}
