import { expect, test } from "vitest";
import { read } from "../../test/support/rosters.js";
import { LIMITS } from "../problem/limits.js";
import { findingsOf } from "./read-roster.js";

const TABLE = "name,side,Vitality,ac,weapon\nA,x,5,3,Axe\nB,x,6,varies,Bow\n,,,,Club\nC,x,7,4,";
const namesIn = ({ entries }) => entries.map(({ name }) => name);

test("a column means what it is said to, by its heading or its number", async () => {
  const meanings = new Map<string | number, string>([
    ["vitality", "Hit points"],
    [4, "notes"],
    ["5", ""],
  ]);
  const { entries } = await read(TABLE, { meanings });
  expect(entries[1]).toEqual({ name: "B", side: "x", hp: 6, notes: "ac: varies" });
  expect((await read(TABLE, { meanings: new Map([["Vigour", "hp"]]) })).errors).toEqual(["unknown-heading"]);
  expect((await read(TABLE, { meanings: new Map([["ac", "luck"]]) })).errors).toEqual(["unknown-stat"]);
});

test("a chosen column wins over one that has the stat's own name", async () => {
  const { entries } = await read(TABLE, { meanings: new Map([["Vitality", "ac"]]) });
  expect(entries[1]).toMatchObject({ ac: 6, notes: "ac: varies" });
});

test("a cell can be mended, filled in or emptied", async () => {
  const { entries } = await read(TABLE, {
    mended: new Map([
      ["D3", "2 (hide)"],
      ["E5", "Net"],
      ["D2", " "],
    ]),
  });
  expect(entries.map(({ ac, wields }) => [ac, wields])).toEqual([
    [undefined, "Axe"],
    [2, "Bow"],
    [4, "Net"],
  ]);
});

test.each([{ leftOut: new Set([3]) }, { skipsBadRows: true }])(
  "a row that is left out takes its weapons along",
  async (choices) => {
    const roster = await read(TABLE, choices);
    expect([namesIn(roster), roster.entries[0]?.weapons, roster.errors]).toEqual([["A", "C"], { Axe: {} }, []]);
  },
);

test("every bad row is skipped, however many there are", async () => {
  const rows = Array.from({ length: 570 }, (_, at) => `M${at},x,${at % 2 ? "?" : 5}`);
  const text = `name,side,hp\n${rows.join("\n")}\n,x,3\nLong,x,1,2`;
  const [refused, skipped] = [await read(text), await read(text, { skipsBadRows: true })];
  expect([refused.errors.length, refused.rowErrors.length, refused.entries]).toEqual([LIMITS.problems, 287, []]);
  expect([skipped.errors, skipped.rowErrors.length, skipped.entries.length]).toEqual([[], 287, 285]);
});

test("skipping cures neither the headings nor a roster with no good row", async () => {
  expect((await read("name,hp,HP\nA,1,2", { skipsBadRows: true })).errors).toEqual(["repeated-column 1:3"]);
  expect((await read("name,hp\nA,?", { skipsBadRows: true })).errors).toEqual(["no-rows-left 1:1"]);
});

test("hit points are rolled on request, but not those of one who is hurt", async () => {
  const { entries } = await read("name,hp\nA,45 (6d10 + 12)\nB,12/45 (6d10+12)\nC,7", { rollsHp: true });
  expect(entries.map(({ hp }) => hp)).toEqual(["6d10+12", "12 (6d10+12)", 7]);
});

test("skipped cells that say the same are one warning", async () => {
  const choices = { skipsBadRows: true };
  const { roster } = await read("name,side,hp,thac0,damage\nA,x,1,9,1\nB,x,1,9,By weapon\nC,x,1,9,By weapon", choices);
  expect(findingsOf(roster, choices).warnings).toMatchObject([
    { code: "cell-without-dice", others: ["E4"] },
    { code: "rows-skipped", args: { count: 2 } },
  ]);
});
