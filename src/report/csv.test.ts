import fc from "fast-check";
import Papa from "papaparse";
import { expect, test } from "vitest";
import { toCsv } from "./csv.js";

test("numbers stay numbers, negative ones too", () => {
  expect(
    toCsv([
      ["ac", "chance"],
      [-3, 0.25],
    ]),
  ).toBe("ac,chance\n-3,0.25");
});

test.each(["=1+1", "+1", "-1d4", "@SUM(A1)", " =1", "\t1", "=A1\nB", "＝1"])("%j stays text", (text) => {
  expect(toCsv([[text, 1]])).toBe(`"'${text}",1`);
});

test("other text comes back as it was written", () => {
  const cell = fc.string({ unit: fc.constantFrom(...'aż, "\n;') }).map((text) => `x${text}`);
  fc.assert(
    fc.property(fc.array(fc.tuple(cell, cell), { minLength: 1 }), (rows) => {
      expect(Papa.parse(toCsv(rows), { delimiter: ",", newline: "\n" }).data).toEqual(rows);
    }),
  );
});
