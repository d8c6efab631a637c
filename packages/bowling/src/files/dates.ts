import type { DateOrder } from "./result.js";
import { wordsOf } from "./words.js";

/** The day that a text names under each order, as `2026-03-25`, or null where that order gives none. */
export type DateReadings = Readonly<Record<DateOrder, string | null>>;

const MONTHS = [
  /^jan/,
  /^fe[bv]/,
  /^mars?$|^march/,
  /^a[pv]r/,
  /^ma[yi]$/,
  /^jun|^juin/,
  /^jul|^juil/,
  /^aug|^aou/,
  /^sep/,
  /^oct/,
  /^nov/,
  /^dec/,
];

/** A spreadsheet counts days from here, and shows that count when a cell loses its date format. */
const SPREADSHEET_EPOCH = Date.UTC(1899, 11, 30);

/** Reads a date in figures or with a French or English month name. A time of day is ignored. */
export function readDate(text: string): DateReadings {
  const serial = /^([2-6]\d{4})(?:[.,]\d+)?$/.exec(text);
  if (serial)
    return either(new Date(SPREADSHEET_EPOCH + Number(serial[1]) * 86_400_000).toISOString().slice(0, 10));

  const dayPart = text
    .replace(/(?:T|\s)\d{1,2}[:h]\d\d(?::\d\d)?/, " ")
    .replace(/^(\d{4})(\d\d)(\d\d)\b/, "$1-$2-$3");
  const words = wordsOf(dayPart).split(" ");
  const [first = "", second = "", third = ""] = words.filter((word) => /^\d/.test(word));
  // The last name is the month: "mar." before it is a French Tuesday.
  const month = words.map((word) => MONTHS.findIndex((name) => name.test(word)) + 1).findLast(Boolean);
  if (month) return either(first.length === 4 ? day(first, month, second) : day(second, month, first));
  if (first.length === 4) return either(day(first, Number(second), third));
  return { "day-first": day(third, Number(second), first), "month-first": day(third, Number(first), second) };
}

/** The order in which a locale writes day and month. */
export function dateOrderOf(locale: string | undefined): DateOrder {
  try {
    const parts = new Intl.DateTimeFormat(locale ?? "fr").formatToParts(0).map(({ type }) => type);
    return parts.indexOf("month") < parts.indexOf("day") ? "month-first" : "day-first";
  } catch {
    return "day-first";
  }
}

function either(date: string | null): DateReadings {
  return { "day-first": date, "month-first": date };
}

function day(year: string, month: number, dayOfMonth: string): string | null {
  if (!/^(19|20)?\d\d$/.test(year)) return null;
  const century = year.length === 4 ? "" : Number(year) < 70 ? "20" : "19";
  const iso = `${century}${year}-${String(month).padStart(2, "0")}-${dayOfMonth.padStart(2, "0")}`;
  return new Date(iso).toJSON()?.startsWith(iso) ? iso : null;
}
