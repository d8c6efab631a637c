import { randomBytes } from "node:crypto";
import { readFileSync } from "node:fs";
import { fromRecord } from "@recre/bowling/record";
import { expect, test } from "vitest";
import { packRecord, unpackRecord } from "./share-link.js";

const record = { name: "Zoé 李 <b>", moves: Array.from({ length: 40 }, (_, index) => index ** 3) };

test("a record comes back from text that needs no escaping in an address", async () => {
  const payload = await packRecord(record);
  expect(payload).toMatch(/^[\w-]+$/);
  expect(await unpackRecord(payload)).toEqual(record);
});

test("a link made by version 1 still opens", async () => {
  const link = readFileSync(new URL("fixtures/link-v1.txt", import.meta.url), "utf8").trim();
  const { match } = fromRecord(await unpackRecord(link.split("#/shared/")[1]));
  expect(match.players).toMatchObject([{ name: "Zoé", total: 28 }]);
});

test("a link that is cut or altered is damaged, and never gives another game", async () => {
  const payload = await packRecord(record);
  for (let at = 0; at < payload.length - 1; at += 7) {
    const changed = payload.slice(0, at) + (payload[at] === "A" ? "B" : "A") + payload.slice(at + 1);
    await expect(unpackRecord(payload.slice(0, at))).rejects.toThrow("damaged");
    // A few bits are only padding, so changing them leaves the game whole.
    const outcome = await unpackRecord(changed).catch((error) => error.message);
    expect(outcome).toBeOneOf([record, expect.stringContaining("damaged")]);
  }
  await expect(unpackRecord("é!")).rejects.toThrow("damaged");
});

test("a link unpacks to 1 MiB and no more", async () => {
  const largest = "x".repeat(2 ** 20 - 2);
  expect(await unpackRecord(await packRecord(largest))).toHaveLength(largest.length);
  await expect(unpackRecord(await packRecord(`${largest}x`))).rejects.toThrow("1 MiB");
});

test("a link that would be too long is neither made nor read", async () => {
  await expect(packRecord(randomBytes(30_000).toString("hex"))).rejects.toThrow("too large");
  await expect(unpackRecord("A".repeat(32_001))).rejects.toThrow("too large");
});
