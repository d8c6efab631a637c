// The process in which a JavaScript or TypeScript solution runs. It follows ../protocol.ts.
import { appendFileSync, openSync, readFileSync } from "node:fs";
import { inspect } from "node:util";
import { Worker } from "node:worker_threads";
import { builtFile } from "../../../built-file.js";
import {
  ANSWERS_FILE,
  type AnswerKind,
  formatAnswer,
  PLAN_FILE,
  type PlannedCall,
  parsePlan,
} from "../protocol.js";
import { LoadError } from "./load-error.js";
import { Loader } from "./loader.js";

type Answer = [kind: AnswerKind, text?: string];
type Factory = () => object;

const [file = ""] = process.argv.splice(2);
const plan = parsePlan(readFileSync(PLAN_FILE, "utf8"));
const answers = openSync(ANSWERS_FILE, "a");

function tell([kind, text]: Answer): void {
  appendFileSync(answers, formatAnswer(kind, text));
}

function describe(value: unknown): string {
  if (value instanceof Error) return `${value.name}: ${value.message}`;
  return inspect(value, { depth: 0, breakLength: Number.POSITIVE_INFINITY });
}

function member(owner: unknown, name: string): unknown {
  return Reflect.get(Object(owner), name);
}

async function loadAfresh(): Promise<Factory> {
  const exported = await new Loader().load(file);
  const byDefault = member(exported, "default");
  const named = [exported, byDefault].map((owner) => member(owner, "PartieMonoJoueur"));
  const theClass = [...named, byDefault, exported].find((candidate) => typeof candidate === "function");
  if (!theClass) throw new LoadError("no-export");
  return (): object => Reflect.construct(theClass, []);
}

async function tryLoading(): Promise<Answer> {
  let stage: AnswerKind = "load";
  try {
    const create = await loadAfresh();
    stage = "constructor";
    create();
    return ["loaded"];
  } catch (error) {
    return error instanceof LoadError ? [error.kind, error.message] : [stage, describe(error)];
  }
}

function perform({ game, method, args }: PlannedCall, games: Map<string, object>, create: Factory): Answer {
  try {
    const instance = games.get(game) ?? create();
    games.set(game, instance);
    const callee = member(instance, method);
    if (typeof callee !== "function") return ["missing"];
    const value: unknown = Reflect.apply(callee, instance, args);
    return [typeof value === "boolean" || Number.isFinite(value) ? "value" : "other", describe(value)];
  } catch (error) {
    return ["throws", describe(error)];
  }
}

new Worker(builtFile("check-watchdog.js"), { workerData: { answers, parent: process.ppid } });
// A promise is already a wrong answer, and its rejection must not be blamed on a later call.
process.on("unhandledRejection", (): void => {});

const loading = await tryLoading();
tell(loading);
for (const calls of loading[0] === "loaded" ? plan : []) {
  const create = await loadAfresh();
  const games = new Map<string, object>();
  for (const call of calls) tell(perform(call, games, create));
}
tell(["done"]);
process.exit();
