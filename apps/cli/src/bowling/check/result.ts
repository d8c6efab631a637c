import {
  CASES,
  compare,
  explainFailure,
  type Failure,
  type Outcome,
  type Trial,
  type Verdict,
} from "@recre/bowling/checker";
import type { CodedError } from "../../shared/fault.js";
import type { Language } from "../../shared/language.js";

/** How one solution did on the cases that count. */
export interface Result extends Verdict {
  readonly path: string;
  readonly status: "pass" | "fail" | "error";
  /** The cases, strict or not, that were given up, because the solution had taken too long. */
  readonly notRun: number;
  /** The strict cases on their own. Their failures are here only when they do not count. */
  readonly impossibleCounts: Verdict;
  readonly strict: boolean;
  readonly error?: CodedError;
}

export function resultOf(path: string, trials: readonly Trial[], strict: boolean): Result {
  const counted = trials.filter((trial) => strict || !trial.case.strict);
  const verdict = compare(counted);
  // Taken from all the trials, which tell a refusal's fault from one that the solution has anyway.
  const failures = strict ? [] : compare(trials).failures.filter(isAboutRefusal);
  return {
    path,
    status: verdict.passed === verdict.total ? "pass" : "fail",
    ...verdict,
    notRun: trials.filter(({ outcomes }) => outcomes.length === 0).length,
    impossibleCounts: { ...compare(trials.filter((trial) => trial.case.strict)), failures },
    strict,
  };
}

export function errorResult(path: string, error: CodedError, strict: boolean): Result {
  const nothingRun = CASES.map((each) => ({ case: each, outcomes: [] }));
  return { ...resultOf(path, nothingRun, strict), status: "error", notRun: 0, error };
}

function isAboutRefusal({ rule }: Failure): boolean {
  return rule === "impossible-count" || rule === "refusal-changes-nothing";
}

/** What is wrong first, in one sentence. Empty for a solution that passes. */
export function headline({ error, failures: [first] }: Result, language: Language): string {
  if (!first) return error?.messageIn(language) ?? "";
  const { balls, fault } = explainFailure(first, language);
  return `${balls}${{ en: ":", fr: " :" }[language]} ${fault}`;
}

/** A result as `--json` gives it. */
export function documentOf(result: Result, language: Language): object {
  const { path, status, notRun, impossibleCounts, error } = result;
  return {
    path,
    status,
    ...verdictDocument(result, language),
    notRun,
    impossibleCounts: verdictDocument(impossibleCounts, language),
    error: error ? { code: error.code, message: error.messageIn(language) } : null,
  };
}

function verdictDocument({ passed, total, failures }: Verdict, language: Language): object {
  return {
    passed,
    total,
    failures: failures.map((failure) => ({
      rolls: failure.rolls,
      method: failure.method,
      expected: failure.expected,
      actual: actualOf(failure.actual),
      rule: explainFailure(failure, language).rule,
    })),
  };
}

function actualOf(outcome: Outcome): number | boolean | string {
  if (outcome.kind === "value") return outcome.value;
  if (outcome.kind === "other") return `returns ${outcome.text}`;
  return outcome.kind === "throws" ? `throws ${outcome.text}` : outcome.kind;
}
