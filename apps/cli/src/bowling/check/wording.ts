import type { Bilingual } from "../../shared/language.js";
import type { Result } from "./result.js";

export interface Wording {
  readonly noSandbox: string;
  readonly checking: string;
  readonly statuses: Readonly<Record<Result["status"], string>>;
  readonly columns: Readonly<
    Record<"solution" | "status" | "cases" | "refusals" | "passed" | "total" | "fault", string>
  >;
  cases(passed: number, total: number): string;
  refusals(passed: number, total: number, isCounted: boolean): string;
  notRun(count: number): string;
  refusalsColumn(isCounted: boolean): string;
  tally(passed: number, total: number): string;
  readonly seeDetails: string;
  written(file: string): string;
  /** What a spreadsheet set to this language expects between cells. */
  readonly csvSeparator: string;
}

export const WORDING: Bilingual<Wording> = {
  en: {
    noSandbox: "This runs the students' code with your rights: it is no sandbox.",
    checking: "Checking",
    statuses: { pass: "pass", fail: "fail", error: "error" },
    columns: {
      solution: "Solution",
      status: "Result",
      cases: "Cases",
      refusals: "Refusals",
      passed: "Passed",
      total: "Total",
      fault: "First fault",
    },
    cases: (passed: number, total: number): string => `${passed} of ${total} cases passed`,
    refusals: (passed: number, total: number, isCounted: boolean): string =>
      `Refusing impossible counts: ${passed} of ${total} (${isCounted ? "counted above" : "counted only with --strict"})`,
    notRun: (count: number): string => `Cases not run, as the solution took too long: ${count}.`,
    refusalsColumn: (isCounted: boolean): string =>
      `Refusals: of impossible counts, ${isCounted ? "counted among the cases" : "counted only with --strict"}.`,
    tally: (passed: number, total: number): string => `Solutions that pass: ${passed} of ${total}.`,
    seeDetails: "Check one solution alone to see all its faults, with their rules.",
    written: (file: string): string => `Marks written to ${file}`,
    csvSeparator: ",",
  },
  fr: {
    noSandbox: "Le code des étudiants s'exécute avec vos droits : ce n'est pas un bac à sable.",
    checking: "Vérification",
    statuses: { pass: "réussite", fail: "échec", error: "erreur" },
    columns: {
      solution: "Solution",
      status: "Résultat",
      cases: "Cas",
      refusals: "Refus",
      passed: "Réussis",
      total: "Total",
      fault: "Premier défaut",
    },
    cases: (passed: number, total: number): string =>
      `${passed} cas ${passed > 1 ? "réussis" : "réussi"} sur ${total}`,
    refusals: (passed: number, total: number, isCounted: boolean): string =>
      `Refus des lancers impossibles : ${passed} sur ${total} (${isCounted ? "compté ci-dessus" : "ne compte qu'avec --strict"})`,
    notRun: (count: number): string => `Cas non exécutés, la solution ayant pris trop de temps : ${count}.`,
    refusalsColumn: (isCounted: boolean): string =>
      `Refus : ceux des lancers impossibles, ${isCounted ? "comptés parmi les cas" : "qui ne comptent qu'avec --strict"}.`,
    tally: (passed: number, total: number): string => `Solutions justes : ${passed} sur ${total}.`,
    seeDetails: "Vérifiez une solution seule pour voir tous ses défauts, avec leurs règles.",
    written: (file: string): string => `Notes écrites dans ${file}`,
    csvSeparator: ";",
  },
};
