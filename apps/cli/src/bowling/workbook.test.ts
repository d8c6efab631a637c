import { strToU8, unzipSync, zipSync } from "fflate";
import { expect, test } from "vitest";
import writeXlsxFile from "write-excel-file/node";
import { sandbox } from "../testing/sandbox.js";

const SHEET = "xl/worksheets/sheet1.xml";

const workbook = () =>
  writeXlsxFile([
    { sheet: "Notes", data: [["Our season"]] },
    {
      sheet: "March",
      data: [
        [],
        ["Name", "Date", "Score"],
        ["Zoé", { value: new Date("2026-03-04"), format: "dd/mm/yyyy" }, 150],
        ["Ada", null, 999],
      ],
    },
    { sheet: "April", data: [["Basile", "X", "7/", 81]] },
  ]).toBuffer();

async function scoreOf(bytes) {
  const box = sandbox();
  return box.json(["bowling", "score", "--file", box.write("scores.xlsx", bytes)]);
}

const withSheet = async (content) =>
  Buffer.from(zipSync({ ...unzipSync(await workbook()), [SHEET]: content }, { level: 1 }));

test("every sheet is read, with its rows and its dates", async () => {
  expect(await scoreOf(await workbook())).toMatchObject({
    games: [
      { player: "Zoé", sheet: "March", line: 3, date: "2026-03-04", score: 150 },
      { player: "Basile", sheet: "April", line: 1, score: 47 },
    ],
    problems: [{ sheet: "March", line: 4, code: "invalid-total" }],
  });
});

test("a workbook that unpacks past the limit is refused, even if it understates its size", async () => {
  const bomb = await withSheet(new Uint8Array(2 ** 26 + 1));
  expect((await scoreOf(bomb)).problems).toMatchObject([{ code: "file-too-large" }]);

  const size = Buffer.of(1, 0, 0, 4);
  for (let at = bomb.indexOf(size); at >= 0; at = bomb.indexOf(size)) bomb.writeUInt32LE(100, at);
  expect((await scoreOf(bomb)).problems).toMatchObject([{ code: "file-too-large" }]);
});

test("so is a tiny one with a value in its furthest cell", async () => {
  const xml =
    '<worksheet><sheetData><row r="1048576"><c r="XFD1048576"><v>1</v></c></row></sheetData></worksheet>';
  expect((await scoreOf(await withSheet(strToU8(xml)))).problems).toMatchObject([{ code: "file-too-large" }]);
});

test("a truncated workbook, or another kind of archive, is refused", async () => {
  for (const bytes of [(await workbook()).subarray(0, 500), zipSync({ "a.txt": strToU8("X") })]) {
    expect(await scoreOf(bytes)).toMatchObject({ exit: 1, problems: [{ code: "workbook-unreadable" }] });
  }
});
