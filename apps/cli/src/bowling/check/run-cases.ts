import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { CASES, type Case, type Outcome, type Trial } from "@recre/bowling/checker";
import type { Fault } from "../../shared/fault.js";
import { type Program, type Session, supervise } from "./child.js";
import { problems } from "./problems.js";
import { ANSWERS_FILE, type Answer, formatCalls, formatPlan, PLAN_FILE, parseAnswers } from "./protocol.js";

/** The other time limits, as multiples of the time allowed for one call. */
const LOAD_ALLOWANCE = 5;
const RUN_ALLOWANCE = 20;
/** Each hang or memory overflow costs seconds. After this many, the cases left are not run. */
const MAX_STALLS = 4;

interface Run {
  readonly answers: readonly Answer[];
  /** Why the answers stop, should they stop early. `overtime` is no one call's fault. */
  readonly end: "timeout" | "memory" | "exit" | "overtime";
}

/** Runs every case. When a call ends the process, a new one takes up the cases after it. */
export async function runCases(program: Program, session: Session): Promise<Trial[]> {
  const outcomes = new Map<Case, Outcome[]>();
  const pending = (): Case[] => CASES.filter((each) => !outcomes.has(each));
  for (let stalls = 0; stalls < MAX_STALLS && pending().length > 0; ) {
    const { answers, end } = await runHarness(program, pending(), session);
    const [loading, ...calls] = answers;
    if (loading?.kind !== "loaded") throw loadProblem(loading, end);
    const cut = shareOut(calls.map(outcomeOf), pending(), outcomes);
    if (!cut || end === "overtime") break;
    // A case that opens with the very same calls would end the same way.
    for (const doomed of sharingCalls(cut.case, cut.outcomes.length + 1, pending())) {
      outcomes.set(doomed, [...cut.outcomes, { kind: end }]);
    }
    if (end !== "exit") stalls++;
  }
  return CASES.map((each) => ({ case: each, outcomes: outcomes.get(each) ?? [] }));
}

/** Files the outcomes under their cases, and gives the first case that lacks some. */
function shareOut(all: Outcome[], cases: readonly Case[], filed: Map<Case, Outcome[]>): Trial | undefined {
  for (const each of cases) {
    const outcomes = all.splice(0, each.calls.length);
    if (outcomes.length < each.calls.length) return { case: each, outcomes };
    filed.set(each, outcomes);
  }
  return undefined;
}

function sharingCalls(model: Case, count: number, cases: readonly Case[]): Case[] {
  const opening = (each: Case): string => formatCalls(each).slice(0, count).join();
  return cases.filter((each) => opening(each) === opening(model));
}

async function runHarness(program: Program, cases: readonly Case[], session: Session): Promise<Run> {
  const answersFile = join(program.cwd, ANSWERS_FILE);
  writeFileSync(join(program.cwd, PLAN_FILE), formatPlan(cases));
  writeFileSync(answersFile, "");
  let end: Run["end"] = "exit";
  let latest = { count: 0, seconds: 0 };
  await supervise(program, session, (seconds: number): boolean => {
    const answers = readAnswers(answersFile);
    if (answers.length > latest.count) latest = { count: answers.length, seconds };
    const allowed = session.callSeconds * (answers.length === 0 ? LOAD_ALLOWANCE : 1);
    if (seconds - latest.seconds > allowed) end = "timeout";
    else if (seconds > session.callSeconds * RUN_ALLOWANCE) end = "overtime";
    return end !== "exit" || answers.at(-1)?.kind === "done";
  });
  const answers = readAnswers(answersFile);
  const last = answers.findIndex(({ kind }) => kind === "memory" || kind === "done");
  if (last < 0) return { answers, end };
  return { answers: answers.slice(0, last), end: answers[last]?.kind === "memory" ? "memory" : end };
}

function readAnswers(file: string): Answer[] {
  // A solution may have emptied its working folder.
  return existsSync(file) ? parseAnswers(readFileSync(file, "utf8")) : [];
}

function outcomeOf({ kind, text }: Answer): Outcome {
  if (kind === "missing") return { kind };
  if (kind !== "value") return { kind: kind === "throws" ? kind : "other", text };
  return { kind, value: text === "true" || text === "false" ? text === "true" : Number(text) };
}

function loadProblem(answer: Answer | undefined, end: Run["end"]): Fault {
  switch (answer?.kind) {
    case undefined:
      return problems.stopsWhileLoading(end === "overtime" ? "timeout" : end);
    case "no-export":
      return problems.noExport();
    case "dependency":
      return problems.moduleDependency(answer.text);
    case "syntax":
      return problems.doesNotCompile(answer.text);
    case "constructor":
      return problems.constructorFails(answer.text);
    default:
      return problems.doesNotLoad(answer?.text ?? "");
  }
}
