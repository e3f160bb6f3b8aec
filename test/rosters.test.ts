import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { scratchFolder, tohit } from "./support/command.js";
import { inCodePage } from "./support/files.js";

const imported = (name: string, ...options: string[]) =>
  tohit(["import", `test/fixtures/rosters/${name}`, "--rules", "thac0", ...options]);

test("a typed roster imports exactly as a clean one, and its JSON has the same shape", () => {
  const clean = imported("clean.csv");
  expect(imported("excel-semicolons.csv")).toEqual({ status: 0, stdout: clean.stdout, stderr: "" });
  expect(JSON.parse(imported("clean.csv", "--json").stdout)).toEqual(parse(clean.stdout));
});

test("bad cells print no encounter", () => {
  const { status, stdout, stderr } = imported("mangled.xlsx");
  expect([status, stdout]).toEqual([2, ""]);
  expect(stderr).toContain("mangled.xlsx:5:3: C5 › Rat › hp: ");
});

test("an import under one's own rules works from any folder, and exports again", () => {
  const cwd = scratchFolder();
  const roster = "name,side,hp,class\nAino,heroes,9,elf\nOrc (big,foes,5,monster\n";
  mkdirSync(join(cwd, "fights"));
  writeFileSync(join(cwd, "house.yaml"), "extends: thac0\nid: house\n");
  writeFileSync(join(cwd, "roster.csv"), roster);
  writeFileSync(join(cwd, "fights/a.yaml"), tohit(["import", "roster.csv", "--rules", "house.yaml"], { cwd }).stdout);
  expect(tohit(["attack", "fights/a.yaml", "Aino", "Orc (big"], { cwd }).status).toBe(0);
  expect(tohit(["export", "fights/a.yaml", "--bom"], { cwd }).stdout).toBe(`\uFEFF${roster}`);
});

test("a roster too large to be read back as an encounter is refused", () => {
  const file = join(scratchFolder(), "roster.csv");
  const rows = Array.from({ length: 50 }, (_, index) => `Orc ${index},foes,${"x".repeat(30_000)}\n`);
  writeFileSync(file, `name,side,notes\n${rows.join("")}`);
  expect(tohit(["import", file, "--rules", "thac0"])).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining("Split"),
  });
});

test("an encounter in a code page is read, with a word of warning", () => {
  const file = join(scratchFolder(), "a.yaml");
  writeFileSync(file, inCodePage("rules: thac0\r\ncombatants:\r\n  - name: Małgorzata\r\n", "windows-1250"));
  const { stdout, stderr } = tohit(["export", file]);
  expect(stdout).toBe("name,side\nMałgorzata,Małgorzata\n");
  expect(stderr).toContain("windows-1250");
});
