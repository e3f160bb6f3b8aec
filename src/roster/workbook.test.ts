import { readFileSync } from "node:fs";
import fc from "fast-check";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import readWithPeer from "read-excel-file/node";
import { describe, expect, test } from "vitest";
import { read } from "../../test/support/rosters.js";
import { LIMITS } from "../problem/limits.js";
import { openWorkbook } from "./workbook.js";

// XlsxWriter wrote campaign.xlsx and mangled.xlsx, and openpyxl wrote uncomputed.xlsx.
const fixture = (name: string) => readFileSync(`test/fixtures/rosters/${name}.xlsx`);
const SHEET = "xl/worksheets/sheet1.xml";

function withPart(path: string, content: string | Uint8Array): Uint8Array {
  return zipSync({
    ...unzipSync(fixture("mangled")),
    [path]: typeof content === "string" ? strToU8(content) : content,
  });
}

const inline = (...texts: string[]) => texts.map((text) => `<c t="inlineStr"><is><t>${text}</t></is></c>`).join("");
const withRows = (rows: string, after = "") =>
  withPart(
    SHEET,
    `<worksheet><sheetData><row>${inline("name", "side", "hp")}</row>${rows}</sheetData>${after}</worksheet>`,
  );

describe("a game master's workbook", () => {
  test("has merged titles, headings and sides, formulas, rich text, a hidden row and totals", async () => {
    const { entries, warnings, sheet, sheets } = await read(fixture("campaign"));
    const weapons = { Sword: {}, Bow: { damage: "1d6" } };
    expect(entries).toEqual([
      { name: "Aino", side: "heroes", hp: 18, class: "fighter", ac: 3, damage: "1d8+1", weapons, wields: "Sword" },
      { name: "Małgorzata & <co>", side: "heroes", hp: 7, class: "magic-user" },
      { name: "Орк", side: "foes", count: 4, hp: 5, class: "monster", hitDice: 0.5, ac: -1 },
      { name: "Ogre", side: "foes", hp: 26, class: "monster", hitDice: 4, hitDiceBonus: 1, large: true },
    ]);
    expect(warnings).toEqual(["other-sheets", "hidden-row 9:2", "totals-row 11:2"]);
    expect([sheet, sheets]).toEqual(["Barrow", ["Read me", "Old", "Barrow", "Wolves"]]);
  });

  test.each(["Wolves", "wolves", "4"])("gives the sheet %s when asked", async (sheet) => {
    const { entries, warnings } = await read(fixture("campaign"), { sheet });
    expect([entries, warnings]).toEqual([[{ name: "Susi", side: "pedot", count: 2 }], []]);
  });

  test("suggests a sheet, and a text file has none", async () => {
    const { roster } = await read(fixture("campaign"), { sheet: "Wolfes" });
    expect(roster.errors).toMatchObject([{ code: "unknown-sheet", suggestion: "Wolves" }]);
    expect((await read("name\nA", { sheet: "1" })).errors).toEqual(["no-sheets"]);
  });

  test("holds the cells that read-excel-file finds", async () => {
    const theirs = (await readWithPeer(fixture("campaign"))).map(({ data }) =>
      data.flatMap((row, line) =>
        row.flatMap((value, column) => {
          const text = typeof value === "number" ? Number(value.toFixed(9)) : value;
          return value === null ? [] : [`${line + 1}:${column + 1} ${text}`.toLowerCase()];
        }),
      ),
    );
    const ours = openWorkbook(fixture("campaign")).map((sheet) =>
      sheet
        .rows()
        .flatMap(({ cells }) => cells.filter(({ isMerged }) => !isMerged))
        .map(({ text, place }) => `${place.line}:${place.column} ${text}`.toLowerCase()),
    );
    expect(ours).toEqual(theirs);
  });
});

test("what a spreadsheet has made of a value is never taken for it", async () => {
  const { errors, roster } = await read(fixture("mangled"));
  expect(errors).toEqual([
    "cell-is-date 2:4",
    "cell-is-date 3:4",
    "cell-is-sum 4:4",
    "cell-is-error 5:3",
    "expected-number-value 6:4",
    "cell-is-date 6:5",
  ]);
  expect(roster.errors[1]?.args).toEqual({ value: "2026-01-02" });
  expect((await read(fixture("uncomputed"))).errors).toEqual(["cell-uncomputed 2:3"]);
});

test("other writers use prefixes, inline text and no addresses", async () => {
  const cells = `${inline("A_x0042_&#67;", "b")}<c t="str"><f>""</f><v></v></c>`;
  const xml = `<worksheet><sheetData><row>${inline("name", "side", "hp")}</row><row>${cells}</row></sheetData></worksheet>`;
  const { entries } = await read(withPart(SHEET, xml.replace(/<(\/?)/g, "<$1x:")));
  expect(entries).toEqual([{ name: "ABC", side: "b" }]);
});

test.each([48, 49])("the number format %i is no date", async (format) => {
  const styles = `<styleSheet><cellXfs><xf numFmtId="${format}"/><xf numFmtId="14"/></cellXfs></styleSheet>`;
  const withName = (style: number) =>
    zipSync({
      ...unzipSync(withRows(`<row><c s="${style}"><v>47</v></c>${inline("b")}<c s="0"><v>8</v></c></row>`)),
      "xl/styles.xml": strToU8(styles),
    });
  expect((await read(withName(0))).entries).toEqual([{ name: "47", side: "b", hp: 8 }]);
  expect((await read(withName(1))).errors).toEqual(["cell-is-date 2:1"]);
});

test.each([
  [
    "C2:C3",
    "5",
    [
      { side: "a", hp: 5 },
      { side: "old", hp: 5 },
    ],
  ],
  [
    "B2:C3",
    "5",
    [
      { name: "A", side: "a" },
      { name: "B", side: "a" },
    ],
  ],
  [
    "C2:C3",
    "",
    [
      { name: "A", side: "a" },
      { name: "B", side: "old" },
    ],
  ],
])("what the merge %s hides is not read", async (range, hp, expected) => {
  const rows = `<row>${inline("A", "a", hp)}</row><row>${inline("B", "old", "99")}</row>`;
  const { entries } = await read(withRows(rows, `<mergeCell ref="${range}"/>`));
  expect(entries).toMatchObject(expected);
  expect(entries.map((entry) => entry.hp)).toEqual(expected.map((entry) => entry.hp));
});

describe("a hostile or damaged file", () => {
  test("a changed digit fails the checksum", async () => {
    const stored = Buffer.from(zipSync(unzipSync(withRows(`<row>${inline("A", "b", "123456")}</row>`)), { level: 0 }));
    expect((await read(stored)).entries).toMatchObject([{ hp: 123_456 }]);
    stored.write("9", stored.indexOf("123456"));
    expect((await read(stored)).errors).toEqual(["broken-workbook"]);
  });

  const bomb = withPart(SHEET, new Uint8Array(LIMITS.workbookBytes + 1).fill(32));

  test("a bomb is refused by its stated size", async () => {
    expect((await read(bomb)).roster.errors).toMatchObject([{ code: "roster-too-large", args: { what: "unpacked" } }]);
  });

  test("and as damaged if it understates that", async () => {
    const lying = Buffer.from(bomb);
    lying.writeUInt32LE(1000, lying.lastIndexOf(SHEET) - 46 + 24);
    expect((await read(lying)).errors).toEqual(["broken-workbook"]);
  });

  test("a cell in the far corner costs nothing", async () => {
    const far = '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>';
    const { entries, warnings } = await read(withRows(`<row>${inline("A", "b")}</row>${far}`));
    expect([entries, warnings[0]]).toEqual([[{ name: "A", side: "b" }], "unheaded-column 1048576:16384"]);
  });

  test("an endless merge is bounded", async () => {
    const { errors } = await read(withRows(`<row>${inline("A", "b")}</row>`, '<mergeCell ref="B2:B9999999"/>'));
    expect(errors[0]).toMatch(/^roster-too-large/);
  });

  test.each([
    ["cut short", fixture("mangled").subarray(0, 3000), "broken-workbook"],
    ["with broken XML", withRows("<row><c></row>"), "broken-workbook"],
    ["an ods file", zipSync({ "content.xml": strToU8("<a/>") }), "other-spreadsheet"],
    ["an xls file", Uint8Array.of(0xd0, 0xcf, 0x11, 0xe0, 0xa1), "other-spreadsheet"],
  ])("%s", async (_, bytes, error) => {
    expect((await read(bytes)).errors).toEqual([error]);
  });

  test("any change to its bytes or its XML gives combatants or errors, never a fault", async () => {
    const whole = fixture("campaign");
    const parts = unzipSync(whole);
    const flipped = fc
      .tuple(fc.nat(whole.length - 1), fc.nat(255))
      .map(([at, byte]) => Uint8Array.from(whole).with(at, byte));
    const junk = fc.constantFrom("", "<", ">", '"', "-1", "1e999", "&#x110000;", "__proto__", "</c>", "<row>", ":");
    const edited = fc
      .tuple(fc.constantFrom(...Object.entries(parts)), fc.nat(), fc.nat(8), junk)
      .map(([[path, part], seed, cut, added]) => {
        const [xml, at] = [strFromU8(part), seed % part.length];
        return zipSync({ ...parts, [path]: strToU8(xml.slice(0, at) + added + xml.slice(at + cut)) }, { level: 0 });
      });
    await fc.assert(
      fc.asyncProperty(fc.oneof(flipped, edited), async (bytes) => {
        const { entries, errors } = await read(bytes);
        expect(entries.length > 0).toBe(errors.length === 0);
      }),
    );
  });
});
