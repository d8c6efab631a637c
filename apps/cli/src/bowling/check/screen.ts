import { explainFailure, type Failure } from "@recre/bowling/checker";
import type { Language } from "../../shared/language.js";
import { paint } from "../../shared/terminal/paint.js";
import { printable } from "../../shared/terminal/printable.js";
import { table } from "../../shared/terminal/table.js";
import { headline, type Result } from "./result.js";
import { WORDING } from "./wording.js";

const COLOURS = { pass: paint.green, fail: paint.red, error: paint.yellow };

/** One solution in full, or a class at a glance. */
export function screenOf(results: readonly Result[], language: Language): string {
  const [only, ...others] = results;
  const paragraphs = only && others.length === 0 ? report(only, language) : overview(results, language);
  return paragraphs.filter((paragraph) => paragraph !== "").join("\n\n");
}

function report(result: Result, language: Language): string[] {
  const { path, passed, total, failures, notRun, impossibleCounts: refusals, strict, error } = result;
  const wording = WORDING[language];
  const title = `${paint.bold(printable(path))}  ${statusOf(result, language)}`;
  if (error) return [title, `  ${printable(error.messageIn(language))}`];
  return [
    `${title}, ${wording.cases(passed, total)}`,
    ...failures.map((failure) => explanation(failure, language)),
    notRun > 0 ? wording.notRun(notRun) : "",
    wording.refusals(refusals.passed, refusals.total, strict),
    ...refusals.failures.map((failure) => explanation(failure, language)),
  ];
}

function explanation(failure: Failure, language: Language): string {
  const { balls, fault, rule } = explainFailure(failure, language);
  return [`  ${paint.bold(balls)}`, `    ${printable(fault)}`, `    ${rule}`].join("\n");
}

function overview(results: readonly Result[], language: Language): string[] {
  const wording = WORDING[language];
  const { columns } = wording;
  const names = shortNames(results.map(({ path }) => path)).map(printable);
  const rows = results.map((result, index) => [
    names[index] ?? "",
    statusOf(result, language),
    `${result.passed}/${result.total}`,
    result.error ? "" : `${result.impossibleCounts.passed}/${result.impossibleCounts.total}`,
  ]);
  const passing = results.filter(({ status }) => status === "pass").length;
  return [
    ...firstFaults(results, names, language),
    table(
      [
        { title: columns.solution },
        { title: columns.status },
        { title: columns.cases, align: "right" },
        { title: columns.refusals, align: "right" },
      ],
      rows,
    ),
    [
      wording.tally(passing, results.length),
      wording.refusalsColumn(results.some(({ strict }) => strict)),
      ...(results.some(({ status }) => status === "fail") ? [wording.seeDetails] : []),
    ].join("\n"),
  ];
}

/** Each first fault once, under the names of all the solutions that have it. */
function firstFaults(results: readonly Result[], names: readonly string[], language: Language): string[] {
  const namesByFault = new Map<string, string[]>();
  for (const [index, result] of results.entries()) {
    const lines = [
      headline(result, language),
      result.notRun > 0 ? WORDING[language].notRun(result.notRun) : "",
    ];
    const fault = lines.flatMap((line) => (line ? [`  ${printable(line)}`] : [])).join("\n");
    if (fault) namesByFault.set(fault, [...(namesByFault.get(fault) ?? []), names[index] ?? ""]);
  }
  return [...namesByFault].map(([fault, owners]) => `${paint.bold(owners.join(", "))}\n${fault}`);
}

function statusOf({ status }: Result, language: Language): string {
  return COLOURS[status](WORDING[language].statuses[status]);
}

/** Drops the folders that all the paths start with, lest the table cut off what tells them apart. */
function shortNames(paths: readonly string[]): readonly string[] {
  const folder = /^[^/\\]*[/\\](?=.)/.exec(paths[0] ?? "")?.[0];
  if (!folder || !paths.every((path) => path.startsWith(folder) && path !== folder)) return paths;
  return shortNames(paths.map((path) => path.slice(folder.length)));
}
