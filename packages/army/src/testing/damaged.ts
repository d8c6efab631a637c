import fc from "fast-check";

function pathsIn(value) {
  if (typeof value !== "object" || value === null) return [];
  return Object.entries(value).flatMap(([key, part]) => [
    [key],
    ...pathsIn(part).map((path) => [key, ...path]),
  ]);
}

/** Copies of a JSON document in which one value, at any depth, is replaced or left out. */
export function damaged(json) {
  const values = fc.oneof(
    fc.integer({ min: -1, max: 15 }),
    fc.constantFrom(undefined, 1e300, "constructor", [], {}),
    fc.jsonValue({ maxDepth: 1 }),
  );
  return fc.tuple(fc.constantFrom(...pathsIn(json)), values).map(([path, value]) => {
    const copy = structuredClone(json);
    path.slice(0, -1).reduce((parent, key) => parent[key], copy)[path.at(-1)] = value;
    return JSON.parse(JSON.stringify(copy));
  });
}
