// Imports rosters of growing size, and files made to hang a reader. Each case has a process of its own, for its peak memory.
import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { strToU8, unzipSync, zipSync } from "fflate";
import { importRoster } from "../dist/library/index.js";
import { inFreshProcess } from "./support/measure.js";
import { figure, printTable } from "./support/table.js";

const HEADINGS = ["name", "side", "hp", "class", "level", "ac", "damage"];
const SHEET = "xl/worksheets/sheet1.xml";

/** @param {number} count */
function table(count) {
  const row = (n) => [`Małgorzata ${n}`, n % 2 ? "heroes" : "foes", n + 1, "Magic User", 1 + (n % 9), n % 10, "1k8+1"];
  return [HEADINGS, ...Array.from({ length: count }, (_, n) => row(n))];
}

/** @param {Uint8Array} sheet */
function workbook(sheet) {
  const parts = unzipSync(readFileSync(new URL("../test/fixtures/rosters/mangled.xlsx", import.meta.url)));
  return Buffer.from(zipSync({ ...parts, [SHEET]: sheet }));
}

const sheetOf = (rows) => strToU8(`<worksheet><sheetData>${rows}</sheetData></worksheet>`);
const cell = (value) =>
  typeof value === "number" ? `<c><v>${value}</v></c>` : `<c t="inlineStr"><is><t>${value}</t></is></c>`;
const csv = (count) => table(count).join("\n");
const xlsx = (count) =>
  workbook(
    sheetOf(
      table(count)
        .map((row) => `<row>${row.map(cell).join("")}</row>`)
        .join(""),
    ),
  );

/** A sheet of 500 MB whose entry in the directory claims 15 MB. */
function lyingBomb() {
  const bytes = workbook(new Uint8Array(500e6));
  bytes.writeUInt32LE(15e6, bytes.lastIndexOf(SHEET) - 46 + 24);
  return bytes;
}

/** Each with the number of combatants, or the refusal, that it must give. */
const CASES = [
  ...[50, 500, 5000].flatMap((count) => [
    [`CSV, ${count} rows`, () => csv(count), count],
    [`xlsx, ${count} rows`, () => xlsx(count), count],
  ]),
  ["CSV, 50 rows and 1.9 million empty ones", () => csv(50) + "\n".repeat(1.9e6), 50],
  ["CSV, one row of a million cells", () => `name\n${"a,".repeat(0.99e6)}`, "roster-too-large"],
  ["CSV, 2 MB of stray quotation marks", () => `name\thp\n${'"a'.repeat(0.99e6)}\t1`, "cell-too-long"],
  ["10 MB in a code page", () => Buffer.alloc(9.9e6, 0xe9), "roster-too-large"],
  ["CSV, 19,999 rows", () => csv(19_999), "too-many-combatants"],
  ["xlsx, 16 MB of empty cells", () => workbook(sheetOf(`<row>${"<c/>".repeat(3.9e6)}</row>`)), "empty-file"],
  ["xlsx, 500 MB that claims 15 MB", lyingBomb, "broken-workbook"],
];

async function measure(path) {
  const content = readFileSync(path);
  const start = process.cpuUsage();
  const answer = await importRoster({ content, rules: "thac0" }).then(
    ({ encounter }) => encounter.combatants.length,
    (error) => error.code,
  );
  const { user, system } = process.cpuUsage(start);
  // Linux lets a child inherit its parent's `maxRSS`, and the parent has built the bomb.
  const status = process.platform === "linux" ? readFileSync("/proc/self/status", "utf8") : "";
  const kilobytes = Number(/VmHWM:\s*(\d+)/.exec(status)?.[1] ?? process.resourceUsage().maxRSS);
  console.log(JSON.stringify({ answer, cpu: (user + system) / 1000, megabytes: kilobytes / 1024 }));
}

function measureAll() {
  const folder = mkdtempSync(join(tmpdir(), "tohit-bench-"));
  const path = join(folder, "roster");
  try {
    const rows = CASES.map(([file, make, expected]) => {
      writeFileSync(path, make());
      const { answer, cpu, megabytes } = inFreshProcess(import.meta.url, [path]);
      assert.equal(answer, expected, file);
      return { file, result: answer, "CPU ms, cold": figure(cpu), "peak MB": figure(megabytes) };
    });
    printTable("Importing a roster", rows);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

if (process.argv[2]) await measure(process.argv[2]);
else measureAll();
