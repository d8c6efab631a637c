import * as v from "valibot";
import { BowlingError } from "../errors.js";
import { RULES } from "../rules/scoring.js";

export const FORMAT = "recre/bowling";
export const VERSION = 1;

/** Twelve players roll at most 252 balls; the rest is room for corrections. */
const MAX_MOVES = 10_000;
const MAX_SHORT_LIST = 100;
const MAX_TEXT = 500;

/** Checks the length before the items, so that a huge list is refused at once. */
function list<Item extends v.GenericSchema>(item: Item, max: number) {
  const isShort = (input: unknown): boolean => Array.isArray(input) && input.length <= max;
  return v.pipe(v.custom<unknown[]>(isShort), v.array(item));
}

function isRealDay(text: string): boolean {
  const day = text.slice(0, "2026-03-25".length);
  return new Date(day).toJSON()?.startsWith(day) === true;
}

const text = v.pipe(v.string(), v.maxLength(MAX_TEXT));
const id = v.pipe(text, v.nonEmpty());

const roll = v.union([
  v.number(),
  v.literal("foul"),
  v.strictObject({ split: v.number() }),
  v.strictObject({ standing: list(v.number(), MAX_SHORT_LIST) }),
]);

const correction = v.strictObject({ player: text, frame: v.number(), rolls: list(roll, MAX_SHORT_LIST) });

const common = {
  id,
  startedAt: v.pipe(v.string(), v.isoTimestamp(), v.check(isRealDay)),
  rules: v.picklist(RULES),
};

export const matchSchema = v.object({
  ...common,
  series: v.optional(id),
  players: list(v.object({ name: text, handicap: v.optional(v.number()) }), MAX_SHORT_LIST),
  moves: list(v.union([roll, correction]), MAX_MOVES),
});

export const importSchema = v.object({
  ...common,
  imported: v.object({
    player: v.optional(text),
    date: v.optional(v.pipe(v.string(), v.isoDate(), v.check(isRealDay))),
    dateGuessed: v.optional(v.boolean()),
    total: v.optional(v.number()),
  }),
  moves: list(roll, MAX_SHORT_LIST),
});

const versionSchema = v.object({ version: v.pipe(v.number(), v.integer(), v.minValue(1)) });

/** Refuses what is not ours, or is too new to read, before looking at any other field. */
export function checkEnvelope(json: unknown): void {
  if (!v.is(v.object({ format: v.literal(FORMAT) }), json))
    throw new BowlingError({ code: "record-other-format" });
  const { version } = validated(versionSchema, json);
  if (version > VERSION) throw new BowlingError({ code: "record-later-version", version });
}

export function isImport(json: unknown): boolean {
  return typeof json === "object" && json !== null && "imported" in json;
}

export function validated<Schema extends v.GenericSchema>(
  schema: Schema,
  json: unknown,
): v.InferOutput<Schema> {
  const result = v.safeParse(schema, json, { abortEarly: true });
  if (result.success) return result.output;
  throw new BowlingError({ code: "record-malformed", field: String(v.getDotPath(result.issues[0])) });
}
