import { readFileSync } from "node:fs";
import fc from "fast-check";
import Papa from "papaparse";
import { expect, test } from "vitest";
import { read } from "../../test/support/rosters.js";
import { splitRows } from "./split-rows.js";

const namesAndNotes = async (text: string) => (await read(text)).entries.map(({ name, notes }) => [name, notes]);

test("whatever Papa Parse writes is split as it was given", () => {
  const cell = fc.string({ unit: fc.constantFrom(...'a,;" \n') }).map((text) => `${text}.`);
  const table = fc.array(fc.array(cell, { minLength: 1 }), { minLength: 1 });
  fc.assert(
    fc.property(table, fc.constantFrom(",", ";", "\t"), (rows, delimiter) => {
      const split = [...splitRows(Papa.unparse(rows, { delimiter, newline: "\n" }), delimiter)];
      expect(split).toEqual(rows.map((texts) => ({ texts })));
    }),
  );
});

test("an inch mark changes no other cell", async () => {
  expect(await namesAndNotes('name,notes\nA,6" knife\nB,"says, ""hi"", twice"\nC, "a, b"')).toEqual([
    ["A", '6" knife'],
    ["B", 'says, "hi", twice'],
    ["C", "a, b"],
  ]);
});

test.each(["\t", ",", ";"])("a quoted nickname and a cell of two lines go together, with %j", async (delimiter) => {
  expect(await namesAndNotes('name~notes\n"Lucky" Luke~fast\nOrc~"two\nlines"'.replaceAll("~", delimiter))).toEqual([
    ['"Lucky" Luke', "fast"],
    ["Orc", "two\nlines"],
  ]);
});

test("a stray mark in pasted cells doesn't reach for a later inch mark", async () => {
  expect(await namesAndNotes('name\tnotes\n"Lucky\tfast\nOrc\t6"\n')).toEqual([
    ['"Lucky', "fast"],
    ["Orc", '6"'],
  ]);
});

test("a Markdown table is read as its page shows it", async () => {
  const table = String.raw`# Foes

| **Name** | Notes |
|---|:-:|
| **Orc** | axe \| bow |
| _Elf_ | ***old***<br>tall |
[Imp](imp.md) | 2** and 3+1*, a_b_c
| [[Monsters\|Rat]] | \*not\* "this" |`;
  expect(await namesAndNotes(table)).toEqual([
    ["Orc", "axe | bow"],
    ["Elf", "old\ntall"],
    ["Imp", "2** and 3+1*, a_b_c"],
    ["Rat", '*not* "this"'],
  ]);
});

test.each([
  ["test/fixtures/formats/fight-1.json", "fight"],
  ["examples/thac0.yaml", "encounter"],
  ["rulebooks/thac0.yaml", "rulebook"],
])("%s is called a %s", async (path, kind) => {
  expect((await read(readFileSync(path))).roster.errors).toMatchObject([{ code: "wrong-kind", args: { kind } }]);
});

test.each(["%PDF-1.7\nname,hp", "<!DOCTYPE html><table>"])("%j is no roster", async (start) => {
  expect((await read(Buffer.from(start))).errors).toEqual(["other-spreadsheet"]);
});
