import { type DateReadings, dateOrderOf, readDate } from "./dates.js";
import type { DateOrder, FileNote } from "./result.js";

interface Dated {
  date: string | null;
  isDateGuessed: boolean;
}

interface Day {
  readonly readings: DateReadings;
  readonly games: Dated[];
}

/** With a time of day, every row of a big file may write its date differently. */
const MOST_TEXTS_REMEMBERED = 10_000;

/** Dates the games of one file. It waits for the end, as any row may settle the order of day and month. */
export class Calendar {
  readonly #days = new Map<string, Day>();
  readonly #byText = new Map<string, Day>();
  #firstUnread: string | undefined;

  add(game: Dated, text: string): void {
    (this.#byText.get(text) ?? this.#dayOf(text)).games.push(game);
  }

  /** Gives each game its date, and says what had to be guessed or left aside. */
  settle(locale: string | undefined): FileNote[] {
    const days = [...this.#days.values()];
    const onlyAs = (order: DateOrder, other: DateOrder): boolean =>
      days.some(({ readings }) => readings[order] && !readings[other]);
    const isDayFirst = onlyAs("day-first", "month-first");
    const isSettled = isDayFirst !== onlyAs("month-first", "day-first");
    const order = isSettled ? (isDayFirst ? "day-first" : "month-first") : dateOrderOf(locale);

    let unread = 0;
    let isAnyGuessed = false;
    for (const { readings, games } of days) {
      const { "day-first": dayFirst, "month-first": monthFirst } = readings;
      const date = readings[order] ?? dayFirst ?? monthFirst;
      const isDateGuessed = !isSettled && dayFirst !== null && monthFirst !== null && dayFirst !== monthFirst;
      for (const game of games) Object.assign(game, { date, isDateGuessed });
      isAnyGuessed ||= isDateGuessed;
      if (date === null) unread += games.length;
    }

    const notes: FileNote[] = isAnyGuessed ? [{ code: "dates-guessed", order }] : [];
    if (this.#firstUnread) notes.push({ code: "dates-unread", count: unread, example: this.#firstUnread });
    return notes;
  }

  #dayOf(text: string): Day {
    const readings = readDate(text);
    if (!readings["day-first"] && !readings["month-first"]) this.#firstUnread ??= text;
    const key = Object.values(readings).join();
    const day = this.#days.get(key) ?? { readings, games: [] };
    this.#days.set(key, day);
    if (this.#byText.size === MOST_TEXTS_REMEMBERED) this.#byText.clear();
    this.#byText.set(text, day);
    return day;
  }
}
