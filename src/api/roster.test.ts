import { expect, test } from "vitest";
import { check } from "./check.js";
import { importRoster } from "./roster.js";

test("a roster becomes an encounter that passes the check", async () => {
  const answer = await importRoster({
    content: Buffer.from("Name;HP;Lvel;Class\nAino;18;4;elf"),
    rules: "thac0",
    side: "heroes",
  });
  expect(answer).toMatchObject({
    encounter: { format: 1, rules: "thac0", combatants: [{ name: "Aino", side: "heroes", hp: 18 }] },
    warnings: [{ code: "unknown-column", line: 1, column: 3, message: expect.stringContaining('"level"') }],
    encoding: "utf-8",
  });
  expect(check({ text: JSON.stringify(answer.encounter) })).toMatchObject({ ok: true, kind: "encounter" });
});

test("columns can be named, and bad rows skipped", async () => {
  const content = JSON.stringify([
    { name: "A", life: 5, thac0: 19 },
    { name: "B", life: "x" },
  ]);
  const { encounter, warnings } = await importRoster({
    content,
    rules: "thac0",
    side: "x",
    columns: { life: "hp" },
    skipBadRows: true,
  });
  expect(encounter.combatants).toEqual([{ name: "A", side: "x", hp: 5, thac0: 19 }]);
  expect(warnings).toEqual([
    { code: "expected-number-value", message: expect.stringMatching(/^B › /) },
    { code: "rows-skipped", message: "Rows that were left out for their errors: 1." },
  ]);
});

test("bad cells are thrown together", async () => {
  await expect(importRoster({ content: "name,hp\nA,x\nB,y", rules: "thac0", file: "a.csv" })).rejects.toMatchObject({
    name: "TohitError",
    mistakes: [{ message: 'a.csv:2:2: B2 › A › Hit points (hp): "x" is not a number.' }, { line: 3, column: 2 }],
  });
});

test("a request with a misspelt key or no content is refused", async () => {
  const ask = (request: object) => importRoster({ content: "name\nA", rules: "thac0", ...request });
  await expect(ask({ shet: "1" })).rejects.toMatchObject({ code: "unknown-key" });
  await expect(ask({ content: 5 })).rejects.toMatchObject({ code: "missing-key" });
});
