import { problemOf } from "../errors.js";
import { parseGame } from "../notation/parse.js";
import { itemsOf } from "../notation/scan.js";
import type { Game } from "../rules/game.js";
import { isMarks, isNumber, looksLikeGame, numberIn, totalIn } from "./cells.js";
import type { Collector, RowLabel } from "./collector.js";
import { roleOf } from "./headers.js";
import { isSummaryLabel, wordsOf } from "./words.js";

/** A line cut into who bowled and what. */
interface Cut {
  readonly player: string;
  readonly rest: string;
}

const DATE =
  /\b(?:\d{4}-\d\d-\d\d|\d\d?([-/.])\d\d?\1(?:19|20)\d\d)(?:[T ]\d\d?:\d\d(?::\d\d)?)?(?=$|[\s,;:|])/;
const COMMENT = /^(#|\/\/\s|[-=_*]{25,}$)/;
const HEADING =
  /^(week|semaine|lane|piste|date|season|saison|league|ligue|page|export|exported|generated|source|notes?)\b/;
const TRAILING_TOTAL = /^(.+?)[\s,;|]*(=\s*\d{1,3}|[\s,;|]\(?\d{2,3}\)?)$/;

/** Reads a file that has no header: a game a line, with or without a name. */
export class LineReader {
  readonly #collector: Collector;
  readonly #hasTotals: boolean;
  readonly #titles = new Set<string>();
  #hasBegun = false;
  /** A header named a column of players, but none of scores: bare numbers under it are not balls. */
  #needsNames = false;

  /** `sample` is the start of the file, which tells whether a lone `81` is a total or a frame. */
  constructor(sample: readonly string[], collector: Collector) {
    this.#collector = collector;
    this.#hasTotals = sample.some((line) => /^[^\d/]*[12]\d\d[\s,;]*$/.test(line));
  }

  read(written: string, line: number): void {
    const date = DATE.exec(written)?.[0] ?? "";
    const text = trimmed(written.replace(date, "").replaceAll('"', " "));
    if (text === "" || COMMENT.test(text) || this.#titles.has(text)) return;

    const cut = this.#cut(text, written);
    const isGame = cut !== null && looksLikeGame(cut.rest);
    if (this.#isAside(text, cut) || (this.#needsNames && cut?.player === "")) return;
    if (!isGame && !this.#hasBegun) {
      if (this.#titles.size < 100) this.#titles.add(text);
      this.#needsNames ||= isPlayerHeader(text);
      return;
    }
    this.#hasBegun = true;
    try {
      this.#readScores({ line, player: cut?.player ?? "", date }, cut?.rest ?? text);
    } catch (error) {
      this.#collector.report(line, problemOf(error));
    }
  }

  /** Headings and summaries carry a figure or a few, never a game's worth of marks. */
  #isAside(text: string, cut: Cut | null): boolean {
    if (cut && cut.rest.length > 18 && isMarks(cut.rest)) return false;
    return isSummaryLabel(cut?.player || text.replace(/[\d.,]/g, "")) || HEADING.test(wordsOf(text));
  }

  /** A name ends at a colon, or else at the first separator of cells, or else where the marks begin. */
  #cut(text: string, written: string): Cut | null {
    const colon = text.lastIndexOf(":");
    if (colon >= 0) return cutAt(text, colon);
    if (isMarks(text)) return { player: "", rest: text };
    const quoted = /^\s*"([^"]+)"\s*[,;\t]/.exec(written)?.[1]?.trim();
    if (quoted && !looksLikeGame(quoted) && text.startsWith(quoted)) return cutAt(text, quoted.length);

    const byWords = cutAtMarks(text);
    const cellEnd = text.search(/[,;\t|]/);
    if (cellEnd < 0 || byWords.player === "") return this.#isEnoughToScore(byWords) ? byWords : null;
    // "Ada X, 7/, 9-" and "Ada G,10,7,3" look alike: only a finished game shows that the X is a ball.
    const isMarkInFirstCell = byWords.player.length < trimmed(text.slice(0, cellEnd)).length;
    if (!isMarkInFirstCell) return byWords;
    const byCells = cutAt(text, cellEnd);
    return !this.#tryGame(byCells.rest)?.isComplete && this.#tryGame(byWords.rest)?.isComplete
      ? byWords
      : byCells;
  }

  /** With only a space after it, a word is a name if a game follows, and a title if not: "Round 2". */
  #isEnoughToScore({ player, rest }: Cut): boolean {
    if (player === "") return true;
    return isNumber(rest)
      ? this.#hasTotals && /^\d{2,3}$/.test(rest)
      : /[/x]|\S+ +\S+ +\S|^.{10}/i.test(rest);
  }

  #readScores(label: RowLabel, text: string): void {
    const { rules } = this.#collector;
    const totals = this.#totalsIn(text, label.player !== "");
    if (totals) {
      for (const total of totals.map(totalIn)) this.#collector.add(label, { total, rules });
      return;
    }
    const whole = this.#tryGame(text);
    const [, balls = "", written = ""] = whole ? [] : (TRAILING_TOTAL.exec(text.slice(0, 200)) ?? []);
    const recorded = Number(written.replace(/\D/g, ""));
    const before = whole ? null : this.#tryGame(balls);
    // Two digits after a game could also be an eleventh frame, so they must be right to count as its total.
    const hasTotal =
      before?.isComplete && (recorded >= 100 || written.includes("=") || recorded === before.score);
    this.#collector.add(label, whole ?? (hasTotal ? before : parseGame(text, rules)));
    if (hasTotal) this.#collector.compare(label.line, recorded, before.score);
  }

  /** The totals of `Ada: 185` or of `Ada,185,200,156,541`, whose sum is dropped. Null if the text is a game. */
  #totalsIn(text: string, isNamed: boolean): string[] | null {
    if (!/^\d\d[\d\s,;|]*$/.test(text)) return null;
    const items = itemsOf(text);
    if (!items.every((item) => /^[1-9]\d{1,3}$/.test(item))) return null;
    if (items.length === 1) return text !== "10" && (isNamed || this.#hasTotals) ? items : null;
    if (2 * items.filter((item) => item.length > 2).length < items.length) return null;
    const games = items.slice(0, -1);
    const isSum =
      games.length > 1 && games.reduce((sum, item) => sum + numberIn(item), 0) === Number(items.at(-1));
    return isSum ? games : items;
  }

  #tryGame(text: string): Game | null {
    try {
      return parseGame(text, this.#collector.rules);
    } catch (error) {
      problemOf(error);
      return null;
    }
  }
}

function isPlayerHeader(text: string): boolean {
  const [first = "", second] = text.split(/[,;\t]/, 2);
  const role = roleOf(first);
  return second !== undefined && role?.kind === "named" && role.name === "player";
}

function cutAt(text: string, end: number): Cut {
  return { player: trimmed(text.slice(0, end)), rest: trimmed(text.slice(end + 1)) };
}

function cutAtMarks(text: string): Cut {
  for (const word of text.matchAll(/[^\s,;|]+/g)) {
    if (isMarks(word[0])) return { player: trimmed(text.slice(0, word.index)), rest: text.slice(word.index) };
  }
  const cellEnd = text.search(/[,;\t|]/);
  return cellEnd < 0 ? { player: "", rest: text } : cutAt(text, cellEnd);
}

/** Without the spaces and the empty cells around it. */
function trimmed(text: string): string {
  let end = text.length;
  while (end > 0 && /[\s,;|]/.test(text.charAt(end - 1))) end--;
  return text.slice(0, end).replace(/^[\s,;|]+/, "");
}
