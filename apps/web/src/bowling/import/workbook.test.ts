import { MAX_FILE_BYTES } from "@recre/bowling/files";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { expect, test } from "vitest";
import writeXlsxFile from "write-excel-file/node";
import { isWorkbook, unpackWorkbook } from "./workbook.js";

const ROWS = [
  ["Name", "Score"],
  ["Zoé", 187],
];
const SHEET = "xl/worksheets/sheet1.xml";
const workbook = new Uint8Array(await writeXlsxFile(ROWS).toBuffer());
const parts = unzipSync(workbook);

test("a workbook is known by its content and gives its rows", async () => {
  expect([isWorkbook(workbook), isWorkbook(strToU8("PK,187"))]).toEqual([true, false]);
  expect(await unpackWorkbook(workbook)).toMatchObject([{ rows: ROWS }]);
});

test("a truncated workbook is refused in words", async () => {
  await expect(unpackWorkbook(workbook.slice(0, 200))).rejects.toThrow("not a readable xlsx workbook");
});

test("a small file that unpacks past the limit is refused", { timeout: 60_000 }, async () => {
  const packed = zipSync({ ...parts, "xl/filler.xml": new Uint8Array(MAX_FILE_BYTES) }, { level: 1 });
  await expect(unpackWorkbook(packed)).rejects.toMatchObject({ code: "file-too-large" });
});

test("a value in the far corner of a sheet is refused before the cells between are made", async () => {
  const sheet = strFromU8(parts[SHEET]).replace('r="B2"', 'r="XFD1048576"');
  await expect(unpackWorkbook(zipSync({ ...parts, [SHEET]: strToU8(sheet) }))).rejects.toMatchObject({
    code: "file-too-large",
  });
});
