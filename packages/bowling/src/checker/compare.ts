import type { Call, Case, ContractRule, Outcome } from "./call.js";

/** A case and the outcome of each of its calls, in order. A case that was cut short has fewer. */
export interface Trial {
  /** The case that was run. */
  readonly case: Case;
  /** What came of its calls. */
  readonly outcomes: readonly Outcome[];
}

/** A call that did not give what it must. */
export interface Failure extends Call {
  /** What came instead. */
  readonly actual: Outcome;
}

/** How a solution did. */
export interface Verdict {
  /** The cases in which every call was made and was right. */
  readonly passed: number;
  /** The cases compared. */
  readonly total: number;
  /** For each kind of fault, the shortest sequence of balls that shows it. Shortest first. */
  readonly failures: readonly Failure[];
}

/** Rules that blame a circumstance. The blame holds only for a method that is otherwise right. */
const CIRCUMSTANCES: readonly ContractRule[] = ["games-are-independent", "refusal-changes-nothing"];

/** Rules that are broken by a fault of their own, whatever else is wrong with the method. */
const APART: readonly ContractRule[] = [
  ...CIRCUMSTANCES,
  "no-ball-once-over",
  "frame-number-once-over",
  "ball-number-once-over",
  "impossible-count",
];

/** Compares what a solution did with what the cases expect. */
export function compare(trials: readonly Trial[]): Verdict {
  const byTrial = trials.map(failuresOf);
  const passed = trials.filter(
    (trial, index) => trial.outcomes.length === trial.case.calls.length && byTrial[index]?.length === 0,
  );
  return { passed: passed.length, total: trials.length, failures: shortestOfEachKind(byTrial.flat()) };
}

function failuresOf({ case: { calls }, outcomes }: Trial): Failure[] {
  const failures: Failure[] = [];
  for (const [index, call] of calls.entries()) {
    const actual = outcomes[index];
    if (!actual) break;
    if (isRight(call, actual)) continue;
    failures.push({ ...call, actual });
    if (partsWays(call, actual)) break;
  }
  return failures;
}

function isRight({ expected }: Call, actual: Outcome): boolean {
  if (expected === "throws") return actual.kind === "throws";
  return actual.kind === "value" && actual.value === expected;
}

/** Once a ball is wrongly taken or refused, the solution plays another game, and the rest says nothing. */
function partsWays({ method, expected }: Call, actual: Outcome): boolean {
  const returned = actual.kind === "value" || actual.kind === "other";
  return method === "enregistreLancer" && (expected === "throws" || !returned);
}

function shortestOfEachKind(failures: readonly Failure[]): Failure[] {
  const isCircumstantial = ({ rule }: Failure): boolean => CIRCUMSTANCES.includes(rule);
  const wrongAnyway = failures.filter((failure) => kindOf(failure) === failure.method);
  const plain = failures.filter((failure) => !isCircumstantial(failure));
  const hasPlainerCause = (failure: Failure): boolean =>
    wrongAnyway.some(({ method }) => method === failure.method) ||
    plain.some(({ method, rolls }) => method === failure.method && `${rolls}` === `${failure.rolls}`);
  const shortest = new Map<string, Failure>();
  for (const failure of failures.toSorted((a, b) => a.rolls.length - b.rolls.length)) {
    if (shortest.has(kindOf(failure)) || (isCircumstantial(failure) && hasPlainerCause(failure))) continue;
    shortest.set(kindOf(failure), failure);
  }
  return [...shortest.values()];
}

function kindOf({ rule, method }: Failure): string {
  return APART.includes(rule) ? rule : method;
}
