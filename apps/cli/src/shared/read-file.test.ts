import { expect, test } from "vitest";
import { sandbox } from "../testing/sandbox.js";
import { JSON_LIMIT, readInput, readJson } from "./read-file.js";

test("a JSON file of exactly 1 MiB is read, and one byte more is refused by the limit's name", () => {
  const box = sandbox();
  const { context } = box.context();
  expect(readJson(context, box.write("fits.json", "7".padEnd(JSON_LIMIT)))).toBe(7);
  expect(() => readJson(context, box.write("over.json", "7".padEnd(JSON_LIMIT + 1)))).toThrow(
    "limit of 1 MiB",
  );
});

test.each(["utf8", "utf16le"])("JSON saved as %s with a byte-order mark is read", (encoding) => {
  const box = sandbox();
  expect(
    readJson(box.context().context, box.write("marked.json", Buffer.from('\ufeff"Zoé"', encoding))),
  ).toBe("Zoé");
});

test("a folder is refused with the cause", () => {
  expect(() => readJson(sandbox().context().context, ".")).toThrow("it is a folder");
});

test("standard input is limited too", async () => {
  const read = (bytes) => readInput(sandbox().context({ input: "x".repeat(bytes) }).context, JSON_LIMIT);
  expect((await read(JSON_LIMIT)).length).toBe(JSON_LIMIT);
  await expect(read(JSON_LIMIT + 1)).rejects.toThrow("limit of 1 MiB");
});
