import type { Content, People } from "../rules/content.js";
import { Roster } from "../rules/recruiting.js";
import { checkCoherence, LISTS } from "./coherence.js";
import { contentSchema } from "./schema.js";
import { standardContent } from "./standard.js";
import { isObject, validate } from "./validation.js";

/**
 * Lays JSON over the standard content, or over `base`. An entry with a known id changes only the fields it
 * gives, and one with a new id is added. A fault throws `bad-content`, with the field and the cause.
 */
export function extendContent(json: unknown, base: Content = standardContent): Content {
  const content = validate(contentSchema, mergeContent(base, json), "bad-content");
  const peoples = content.peoples.map((people) =>
    keepsArmy(people, content, base) ? people : { ...people, army: null },
  );
  return checkCoherence({ ...content, peoples }, "bad-content");
}

/** An inherited army that new numbers have spoilt is not the file's fault: it is made up afresh. */
function keepsArmy({ id, army }: People, content: Content, base: Content): boolean {
  const inherited = base.peoples.find((people) => people.id === id)?.army;
  if (army === null || JSON.stringify(army) !== JSON.stringify(inherited)) return true;
  try {
    return Roster.of(content, id, army).isComplete;
  } catch {
    return false;
  }
}

function mergeContent(base: Content, patch: unknown): unknown {
  if (!isObject(patch)) return Array.isArray(patch) ? null : patch;
  const lists = LISTS.filter((name) => name in patch).map((name) => [
    name,
    mergeList(base[name], patch[name]),
  ]);
  return merge(base, { ...patch, ...Object.fromEntries(lists) });
}

function mergeList(base: readonly { id: string }[], patch: unknown): unknown {
  if (!Array.isArray(patch)) return patch;
  const changes = base.map(({ id }) => patch.findIndex((entry) => isObject(entry) && entry.id === id));
  const added = patch.filter((_, index) => !changes.includes(index));
  return [...base.map((entry, index) => merge(entry, patch[changes[index] ?? -1] ?? {})), ...added];
}

/** Goes no deeper than `base`, however deep the patch is. */
function merge(base: unknown, patch: unknown): unknown {
  if (!isObject(base) || !isObject(patch)) return patch;
  const changed = Object.keys(base)
    .filter((key) => key in patch)
    .map((key) => [key, merge(base[key], patch[key])]);
  return { ...base, ...patch, ...Object.fromEntries(changed) };
}
